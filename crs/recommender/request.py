"""What a message asks of the recommender, in the catalogue's own terms. A tap arrives as one of these."""

from dataclasses import dataclass

from crs.recommender.conversation import Pending, Preference, Question
from crs.recommender.reading import Act


@dataclass(frozen=True)
class Request:
    acts: frozenset[Act]
    wanted: tuple[Preference, ...] = ()  # in the order said; one that clashes with a held one replaces it
    extreme: Preference | None = None  # the one among them of which the most or the least is wanted
    dropped: tuple[str, ...] = ()  # concepts that no longer matter, or a held preference's text
    raised: tuple[str, ...] = ()  # the same, for what matters more
    lowered: tuple[str, ...] = ()  # and less
    removed: tuple[Preference, ...] = ()  # exactly these, as picked from the list
    questions: tuple[Question, ...] = ()
    items: tuple[str, ...] = ()  # ids of the shown items meant; empty means the current one
    ambiguous: tuple[str, ...] = ()  # one item was meant, and it could be any of these
    described: str | None = None  # an item that is asked for, and that a reply has only described
    unseen: bool = False  # an item was named that hasn't been shown
    unstocked: tuple[str, ...] = ()  # brands and products named that the catalogue doesn't hold
    doubt: Pending | None = None  # what to ask about words that weren't understood well enough to act on
    enquiry: bool = False  # what is wanted was put as a question, which a yes would answer
    keeping: bool = False  # it asks for all else to stay as it is: "lighter, with the same features"
    foreign_currency: bool = False
    pasted: bool = False  # words of the story were left unread
    cut_short: bool = False

    @property
    def act(self) -> Act:
        """The main one."""
        return next((act for act in Act if act in self.acts), Act.UNCLEAR)

    def does(self, *acts: Act) -> bool:
        return not self.acts.isdisjoint(acts)

    @property
    def edits(self) -> bool:
        return bool(self.wanted or self.dropped or self.raised or self.lowered or self.removed)
