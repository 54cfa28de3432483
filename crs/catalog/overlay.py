"""A researcher's own stories on a bundled domain, which need say only what differs."""

from crs.catalog.model import Data, Stories, StoryNeed, Target


class OwnTarget(Target):
    needs: tuple[StoryNeed, ...] = ()


class OwnStories(Data):
    draft: bool = False
    targets: tuple[OwnTarget, ...] = ()


def laid_over(own: OwnStories, bundled: Stories) -> Stories:
    """A target keeps the bundled needs and aliases unless it gives its own, and free play keeps its targets."""
    known = {target.item: {"needs": target.needs, "aliases": target.aliases} for target in bundled.targets}
    targets = [
        known.get(target.item, {}) | {name: getattr(target, name) for name in target.model_fields_set}
        for target in own.targets
    ]
    taken = {target.item for target in own.targets}
    practice = [target for target in bundled.targets if target.use == "practice" and target.item not in taken]
    if any(target.use == "practice" for target in own.targets):
        practice = []
    return Stories.model_validate({"draft": own.draft, "targets": [*targets, *practice]})
