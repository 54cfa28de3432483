"""Every setting, with its default. `recquest init` and docs/settings.md are generated from the descriptions here."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from crs.errors import UserError, first_fault
from crs.limits import MAX_TYPED, read_text
from crs.questionnaire import Key, Questionnaire

Engine = Literal["local", "openai"]
Style = Literal["neutral", "guided", "technical", "adaptive"]
QueryForm = Literal["composite", "logical", "similarity"]
Outcome = Literal["found", "missed", "timeout", "technical"]

CONFIG = Path("study.toml")


def _as_list(value: Any) -> Any:
    """An environment variable gives a list as `a,b` or `["a", "b"]`."""
    if isinstance(value, str):
        return [part for raw in value.strip("[]").split(",") if (part := raw.strip(" \"'"))]
    return [value] if isinstance(value, int) else value


def _as_site(address: str) -> str:
    """In the form in which a browser names a page's origin."""
    found = re.fullmatch(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?", address.strip().lower())
    if not found:
        raise ValueError('give a site with no path, such as "https://study.example.org"')
    scheme, host, port = found.groups("")
    return f"{scheme}://{host}{'' if (scheme, port) in (('http', ':80'), ('https', ':443')) else port}"


Names = Annotated[list[str], NoDecode, BeforeValidator(_as_list)]
Ids = Annotated[list[int], NoDecode, BeforeValidator(_as_list)]


class Rules(BaseModel):
    """What a game runs under. Each game stores its rules, and an arm may override any of them."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    engine: Engine = Field("local", description="Who understands and words the chat: local or openai.")
    model: str | None = None  # these three are the study's own in a game that was stored without them
    price_in: float | None = Field(None, ge=0)
    price_out: float | None = Field(None, ge=0)
    estimator: str | None = None  # likewise
    policy: str = Field(
        "default",
        description="What picks each move: rules, learned or module:Name. The default learns in free play only.",
    )
    probes: int | None = Field(
        None, ge=0, le=10, description="Quiz statements slipped into the chat. Unset means 0, or 3 in free play."
    )
    style: Style = Field("neutral", description="How the recommender talks: neutral, guided, technical or adaptive.")
    query_form: QueryForm = Field("composite", description="Retrieval: composite, logical or similarity.")
    model_picks: bool = Field(False, description="With the openai engine, let the model pick among the top ten.")
    story_length: Literal["balanced", "short", "long"] = Field("balanced", description="short, long or balanced.")
    game_minutes: float = Field(15, gt=0, le=1440, description="Time from the story until only choosing is possible.")
    grace_minutes: float = Field(5, ge=0, le=1440, description="Further time in which to choose.")
    min_preferences: int = Field(3, ge=1, description="Preferences held before the first recommendation.")
    max_new_preferences: int = Field(3, ge=1, description="New preferences taken in one turn; the rest are parked.")
    over_cap: Literal["show", "ask"] = Field(
        "show", description="Past that cap: show an item and ask about the rest, or ask first, as in the paper."
    )
    max_rejections: int = Field(2, ge=0, description="Times in a row that asking for another item works.")
    min_shown: int = Field(2, ge=1, description="Items shown before one can be chosen.")
    paste_words: int = Field(8, ge=3, description="Words in a row from the story that aren't read, and flag the game.")
    max_message_chars: int = Field(2000, ge=100, description="A longer message is stored but not interpreted.")


class Settings(Rules, BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="RECQUEST_", env_file=".env", env_ignore_empty=True, extra="ignore", populate_by_name=False
    )

    db: Path = Field(Path("recquest.db"), description="The SQLite database.")
    catalogs: Path | None = Field(None, description="A folder of further domain folders.")
    domains: Names = Field([], description="The domains in the study. Empty means all of them.")
    seed: int | None = Field(None, description="Makes assignment, quiz order and wording repeatable.")
    arms: dict[str, dict[str, Any]] = Field({}, description="Named arms, each overriding rules of the game.")
    questionnaires: dict[Key, Questionnaire] = Field(
        {}, description="Named questionnaires, asked before the quiz or after the game."
    )
    novice_percentile: float = Field(20, ge=0, le=100, description="Novices score at or below this percentile.")
    expert_percentile: float = Field(80, ge=0, le=100, description="Experts score at or above this percentile.")
    attention_checks: int = Field(0, ge=0, le=5, description="Checks added to the quiz. A failed one only flags.")
    estimator: str = Field(
        "transcript",
        description="What estimates knowledge after each turn: a method or module:Name. An arm may set its own.",
    )
    estimator_weights: Path | None = Field(
        None, description="A file from `estimator fit`, in place of the bundled one."
    )
    reader_weights: Path | None = Field(None, description="A file from `reader train`, in place of the bundled one.")
    embedding_model: str = Field("sentence-transformers/all-MiniLM-L6-v2", description="A hub name or a folder.")

    guild_id: int | None = Field(None, description="The id of the study's Discord server.")
    moderator_roles: Ids = Field([], description="Ids of the roles that may use /admin.")
    researcher_roles: Ids = Field([], description="Ids of the roles that may use /export.")
    alert_channel: int | None = Field(None, description="The id of the channel for alerts to moderators.")
    web_url: Annotated[str, AfterValidator(_as_site)] | None = Field(
        None, description="The address at which people reach the web front end through your proxy."
    )
    web_sessions_an_hour: int = Field(300, ge=1, description="New browser sessions from one outside address.")
    max_participants: int | None = Field(None, ge=0, description="Enrolment stops at this many people.")
    idle_minutes: float = Field(60, gt=0, description="A place lapses when left this long before the game starts.")
    max_live_games: int = Field(1200, ge=1, description="Past this many games at once, people wait in line.")
    max_daily_spend: float | None = Field(None, ge=0, description="Dollars of model use a UTC day.")

    contact: str = Field("", description="Whom participants can write to. Shown at consent and in help.")
    consent_file: Path | None = Field(None, description="Your consent text. A changed text is asked again.")
    debrief_file: Path | None = Field(None, description="Your text for the end of a study game.")
    ask_external_id: bool = Field(False, description="Ask each participant for a Prolific id. One run an id.")
    external_id_name: str = Field("Prolific ID", max_length=40, description="What participants know that id as.")
    external_id_pattern: str = Field("[0-9a-f]{24}", description="Its shape, matched in lower case.")
    completion_codes: dict[Outcome, str] = Field({}, description="A code for found, missed, timeout and technical.")
    completion_url: str = Field(
        "https://app.prolific.com/submissions/complete?cc={code}", description="Where a code is handed in."
    )
    bonus: float = Field(0, ge=0, description="Paid for finding the target. 0 means no bonus.")
    bonus_currency: str = Field("£", description="The sign shown before the bonus.")

    model: str = Field("gpt-6-luna", description="The model of the openai engine. An arm may set its own.")
    model_provider: str = Field("OpenAI", description="Who runs that model. Named in the consent text.")
    reasoning_effort: str = Field("none", description='Sent unless the server refuses it; "off" leaves it out.')
    temperature: float | None = Field(None, description="Sent only when set, since newer models refuse it.")
    token_limit_field: Literal["max_completion_tokens", "max_tokens"] = Field(
        "max_completion_tokens", description="Ollama knows only max_tokens."
    )
    model_deadline_s: float = Field(8, gt=0, description="All model calls of a turn; then the local engine replies.")
    price_in: float = Field(0.10, ge=0, description="Dollars a million input tokens.")
    price_out: float = Field(0.50, ge=0, description="Dollars a million output tokens.")

    discord_token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    moderator_secret: SecretStr | None = Field(None, validation_alias="RECQUEST_MODERATOR_SECRET")
    researcher_secret: SecretStr | None = Field(None, validation_alias="RECQUEST_RESEARCHER_SECRET")
    openai_api_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")
    openai_base_url: str | None = Field(None, validation_alias="OPENAI_BASE_URL")

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """study.toml arrives as the arguments, and the environment overrides it."""
        return env_settings, dotenv_settings, init_settings

    @model_validator(mode="after")
    def _consistent(self) -> "Settings":
        for arm in self.arms:
            try:
                self.rules(arm)
            except ValidationError as error:
                raise ValueError(f"arms.{arm}.{first_fault(error)}") from None
        for name, questionnaire in self.questionnaires.items():
            if unknown := [arm for arm in questionnaire.arms if arm not in self.arms]:
                raise ValueError(f"questionnaires.{name}.arms: there is no arm '{unknown[0]}'")
        if self.novice_percentile >= self.expert_percentile:
            raise ValueError("novice_percentile must be below expert_percentile")
        if self.completion_codes and (
            missing := {"found", "missed", "timeout", "technical"} - {*self.completion_codes}
        ):
            raise ValueError(f"completion_codes has no code for {', '.join(sorted(missing))}")
        try:
            re.compile(self.external_id_pattern)
        except re.error as error:
            raise ValueError(f"external_id_pattern is not a regular expression: {error}") from None
        if self.bonus and not self.ask_external_id:
            raise ValueError("a bonus can't be paid without ask_external_id = true")
        return self

    def rules(self, arm: str | None = None) -> Rules:
        return self.overridden(self.arms.get(arm or "", {}))

    def overridden(self, overrides: dict[str, Any]) -> Rules:
        return Rules(**self.model_dump(include=set(Rules.model_fields)) | overrides)

    def for_model(self, rules: Rules) -> "Settings":
        """With the model and the prices that a game runs under."""
        return self.model_copy(update=rules.model_dump(include={"model", "price_in", "price_out"}, exclude_none=True))

    @property
    def uses_model(self) -> bool:
        """Whether any game of this study is played on the openai engine."""
        return any(self.rules(arm).engine == "openai" for arm in [None, *self.arms])


PUBLIC = {name: field for name, field in Settings.model_fields.items() if field.description}


def _read(config: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(read_text(config, MAX_TYPED))
    except RecursionError as error:
        raise UserError(f"{config}: the values are nested too deeply") from error
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{config}: {error}") from error
    for name in values.keys() - PUBLIC.keys():
        if name.lower() in Settings.model_fields.keys() - PUBLIC.keys():
            variable = Settings.model_fields[name.lower()].validation_alias
            raise UserError(f"{config}: put {variable} in the environment or in .env, not in this file")
        from difflib import get_close_matches

        hint = "".join(f" (did you mean {close}?)" for close in get_close_matches(name.lower(), PUBLIC, 1))
        raise UserError(f"{config}: there is no setting '{name}'{hint}")
    return values


def load_settings(config: Path | None = None) -> Settings:
    """Read `config`, or study.toml if there is one, with the environment and .env on top."""
    values = _read(config or CONFIG) if config or CONFIG.exists() else {}
    try:
        return Settings(**values)
    except ValidationError as error:
        raise UserError(
            f"A setting is wrong ({config or CONFIG} or a RECQUEST_ variable): {first_fault(error)}"
        ) from error
    except ValueError as error:  # a table such as RECQUEST_ARMS that isn't JSON, or a .env that isn't text
        raise UserError(f"The environment or .env can't be read: {error}") from error
