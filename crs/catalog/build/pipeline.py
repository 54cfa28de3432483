"""A build from start to end: read, infer, select, pick targets, word, write."""

import asyncio
from pathlib import Path

from platformdirs import user_cache_path

from crs.catalog.build.assistant import Assistant
from crs.catalog.build.attributes import find_attributes
from crs.catalog.build.drafts import draft_language, draft_quiz, draft_stories
from crs.catalog.build.extraction import extract, is_free_text
from crs.catalog.build.fields import Field
from crs.catalog.build.folder import check_place, find_pictures, write_folder
from crs.catalog.build.job import Options, Progress, Report
from crs.catalog.build.keywords import with_keywords
from crs.catalog.build.language import make_schema, nouns
from crs.catalog.build.products import make_items, with_own_titles, without_repeats
from crs.catalog.build.repairs import repaired
from crs.catalog.build.roles import find_roles
from crs.catalog.build.selection import select
from crs.catalog.build.source import read_source
from crs.catalog.build.stories import plain_target
from crs.catalog.build.targets import LONG, SHORT, Pick, pick_targets
from crs.catalog.columns import Columns
from crs.catalog.model import Catalog, Item, Quiz, Stories
from crs.catalog.style import NEAR_MISSES, STUDY_TARGETS
from crs.embeddings import Embedder
from crs.errors import UserError
from crs.llm import Model
from crs.settings import Rules

DESCRIPTION_WORDS = 60
SLOW_START = 2_000  # items


def _kept(options: Options, embedder: Embedder, report: Report, progress: Progress) -> tuple[list[Item], list[Field]]:
    source = repaired(read_source(options, report, progress), report)
    roles = find_roles(source, options, report)
    fields = find_attributes(source, roles, options, report)
    items = make_items(source, roles, fields, nouns(options.noun or options.out.resolve().name)[0], report)
    if not items:
        raise UserError(f"{options.file}: no row has a title; name the right column with --title")
    return select(without_repeats(items, options.keep, report), fields, options, embedder, report, progress), fields


def _shortened(text: str) -> str:
    parts = text.split()
    return " ".join(parts[:DESCRIPTION_WORDS]) + ("…" if len(parts) > DESCRIPTION_WORDS else "")


def _assembled(items: list[Item], fields: list[Field], options: Options, report: Report) -> Catalog:
    used = [field for field in fields if any(item.attributes[field.key] is not None for item in items)]
    report.left_out |= {
        field.header: "; ".join(["no kept item has a value", *field.notes]) for field in fields if field not in used
    }
    report.attributes = {field.key: str(field) for field in used}
    if not used:
        causes = "".join(f" '{header}': {why}." for header, why in list(report.left_out.items())[:5])
        raise UserError(f"{options.file}: no column can serve as an attribute.{causes}")
    folder = options.out.resolve()
    schema = make_schema(used, items, options.noun or folder.name)
    items = [
        item.model_copy(
            update={
                "description": _shortened(item.description),
                "attributes": {key: item.attributes[key] for key in schema.attributes},
            }
        )
        for item in with_own_titles(items, schema)
    ]
    drafts = {"stories": Stories(draft=True), "quiz": Quiz(draft=True)}
    return Catalog.model_validate(
        {"name": folder.name, "version": "", "folder": folder, "spec": schema, "items": items} | drafts
    )


def _about_targets(picks: list[Pick], catalog: Catalog) -> str:
    study = sum(pick.use == "study" for pick in picks)
    text = f"Picked {study} study and {len(picks) - study} practice target(s)."
    if study < STUDY_TARGETS:
        text += (
            f" The data has too few attributes or items ({len(catalog.spec.attributes)} and {len(catalog.items)}) for"
            f" {STUDY_TARGETS} study targets: each takes {SHORT} and {LONG} needs on different attributes that single"
            f" it out, {NEAR_MISSES} near misses and a drawback."
        )
    if (least := min((len(pick.needs) for pick in picks), default=0)) and least < Rules().min_preferences:
        text += f" A story has just {least} need(s), so play with RECQUEST_MIN_PREFERENCES={least}."
    return text if picks else f"{text} No item can be told from the rest, so `chat` works but practice doesn't."


async def _completed(
    items: list[Item], fields: list[Field], options: Options, assistant: Assistant | None, report: Report
) -> tuple[Catalog, dict[str, Path]]:
    if assistant and is_free_text(items, fields):
        items, fields = await extract(items, fields, assistant, report)
    elif is_free_text(items, fields):
        report.notes.append("The listings hold free text, from which --llm can extract more attributes.")
    items, fields = with_keywords(items, fields, options.noun or options.out.resolve().name)
    items, pictures = find_pictures(items, options, report)
    catalog = _assembled(items, fields, options, report)
    columns = Columns(catalog)
    picks = pick_targets(columns, options.seed)
    report.notes.append(_about_targets(picks, catalog))
    schema, quiz = catalog.spec, catalog.quiz
    targets = [plain_target(schema, pick) for pick in picks]
    if assistant:
        schema = await draft_language(columns, assistant, report)
        targets = await draft_stories(schema, targets, assistant)
        quiz = await draft_quiz(schema, assistant)
        usage = assistant.usage
        report.notes.append(f"Made {usage.calls} model call(s), for about ${usage.cost:.2f}. Review what it drafted.")
        if assistant.unanswered:
            report.notes.append(
                f"{assistant.unanswered} model answer(s) were unusable, so templates or unknown values stand in. "
                "Run the command again to ask for just those."
            )
    else:
        report.notes.append("No model was used: the stories come from templates, and the quiz is yours to fill in.")
    stories = Stories(draft=True, targets=tuple(targets))
    return catalog.model_copy(update={"spec": schema, "stories": stories, "quiz": quiz}), pictures


def build(options: Options, embedder: Embedder, model: Model | None, progress: Progress) -> Report:
    check_place(options)
    report = Report()
    items, fields = _kept(options, embedder, report, progress)
    assistant = Assistant(model, user_cache_path("recquest") / "build", progress) if model else None
    catalog, pictures = asyncio.run(_completed(items, fields, options, assistant, report))
    report.items = len(catalog.items)
    if report.items >= SLOW_START:
        report.notes.append("The first game embeds every item, which takes minutes. Later starts use the cache.")
    write_folder(catalog, pictures, options, report)
    return report
