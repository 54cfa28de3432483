"""What a replication still doesn't share with the paper's study."""

from collections.abc import Iterator, Sequence

from crs.catalog.describe import listed
from crs.catalog.load import Library
from crs.research.replication.materials import Materials

MODEL = (
    'The model doesn\'t pick yet. model_picks needs engine = "openai": remove the # before that line in the settings, '
    "and put OPENAI_API_KEY in .env. Players' messages then go to the model's provider. Until then the local engine "
    "shows the best-ranked item, and nothing is sent anywhere, even if a key is set."
)
ALWAYS = (
    "The items are invented, since the authors didn't release their catalogues. Each story was written for a real "
    "product and now leads to our counterpart of it, among other competitors, so success rates aren't comparable.",
    "The recommender is ours, with its own prompts. Code chooses each move and ranks by attributes as well as by "
    "embeddings, where the paper's asks a model for the move and retrieves by embeddings alone.",
    "A hint is at most one sentence, added by code. In the paper a model compares each item with the target.",
    "The target is never the first item shown, and the instructions say so. The paper states no such rule.",
    "Words pasted from the story aren't read, and flag the game. The paper states no such rule.",
    "The quiz is shuffled and has no section headings.",
    "Stories are handed out in balance, where the paper draws them at random.",
    "The consent, instructions and exit questions are in our words, and a player is told the verdict at the end.",
    "There are five minutes in which to choose once time is up. The paper doesn't say how long it allowed.",
    "No bonus is set. The paper paid £1 for finding the target: set bonus = 1 and ask_external_id = true.",
    "The game is played on this program's screens, and free play is on offer after it.",
)


def _rivalled(domain: Materials) -> Iterator[str]:
    catalog = domain.catalog
    for fitted in domain.fitted:
        target = f"{catalog.item(fitted.target.item).title} ({fitted.target.item})"
        for length, rivals in fitted.rivals.items():
            yield f"{catalog.name}: the {length} story for {target} fits {listed(rivals)} just as well."


def story_findings(domains: Sequence[Materials]) -> list[str]:
    """Whether each story leads to its target."""
    fitted = [one for domain in domains for one in domain.fitted]
    read = [one for one in fitted if one.read]
    rivalled = [finding for domain in domains for finding in _rivalled(domain)]
    findings = []
    if read:
        findings.append(
            f"{2 * len(read) - len(rivalled)} of {2 * len(read)} stories single out our target, by a model-labelled "
            "reading of their needs that no person has checked. Review the needs in each stories.yaml."
        )
    if rivalled:
        findings += [*rivalled, "In those games only hints tell the target from its rivals, and a rival is a miss."]
    if unread := [one.target.item for one in fitted if not one.read]:
        findings.append(
            f"Not checked: the stories for {listed(unread)} differ from those that this version knows. Their needs "
            "are those of our own stories, so read whether each story still leads to its target."
        )
    return findings


def _key_balance(domains: Sequence[Materials]) -> Iterator[str]:
    answers = [statement.answer for domain in domains for statement in domain.quiz.statements]
    if 2 * answers.count(True) > len(answers) + len(domains):
        yield (
            f"{answers.count(True)} of the {len(answers)} quiz statements are true, so agreeing with everything scores "
            "well. That is the release's own key, and it is kept."
        )


def gaps(domains: Sequence[Materials], strangers: Sequence[str], library: Library) -> list[str]:
    """What this copy of the release lacks, or has that can't be used."""
    used = {fitted.target.item for domain in domains for fitted in domain.fitted}
    ours = [(name, target) for name in library.folders for target in library[name].targets("study")]
    found = list(_key_balance(domains))
    if lacking := [f"{target.aliases[0]} ({name})" for name, target in ours if target.item not in used]:
        found.append(f"Left out, since this copy of the release has no story for them: {listed(lacking)}.")
    if strangers:
        found.append(f"Left out, since they have no counterpart in our catalogues: {listed(strangers)}.")
    return found
