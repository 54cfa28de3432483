"""What front ends, timers and moderators tell the study."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Action(StrEnum):
    """What a participant can do. Buttons in old messages carry these values, so a value is never renamed."""

    JOIN = "join"
    QUIZ = "quiz"
    START = "start"
    STATUS = "status"
    HELP = "help"
    WITHDRAW = "withdraw"
    MY_DATA = "mydata"
    PLAY = "play"
    STATS = "stats"

    SAY = "say"

    AGREE = "agree"
    DECLINE = "decline"
    OPEN_FORM = "form"
    IDENTIFY = "identify"
    RATE = "rate"
    ANSWER = "answer"
    RESPOND = "respond"  # to a questionnaire
    PREVIOUS = "previous"  # question
    BEGIN = "begin"
    STORY = "story"
    ANOTHER = "another"
    COMPARE = "compare"
    PREFERENCES = "preferences"
    DROP = "drop"
    PRIORITISE = "prioritise"
    CRITIQUE = "critique"
    YES_OR_NO = "yesorno"
    PROBE = "probe"
    CHOOSE = "choose"
    CONFIRM = "confirm"
    GO_BACK = "back"
    REVIEW = "review"
    GIVE_UP = "giveup"
    NICKNAME = "nickname"
    REPORT = "report"
    ERASE = "erase"
    RESUME = "resume"  # send the current screen again, for instance once direct messages have been opened


class StaffAction(StrEnum):
    """Buttons on moderators' screens."""

    ERASE = "staff-erase"
    TRANSCRIPT = "staff-transcript"
    BONUSES = "staff-bonuses"


class Order(StrEnum):
    """What the clock or a moderator does to a participant. No front end can send one."""

    TIME_UP = "time_up"
    CALL = "call"  # their turn in the waiting line
    EXTEND = "extend"
    END = "end"
    NEW_ATTEMPT = "new_attempt"


COMMANDS = {
    Action.JOIN: "Take part in the study",
    Action.QUIZ: "Take the quiz, or carry on with it",
    Action.START: "Read the instructions and start your game",
    Action.STATUS: "See where you are and what comes next",
    Action.HELP: "How RecQuest works",
    Action.PLAY: "Play for fun, when free play is on",
    Action.STATS: "Your free-play scores and the leaderboard",
    Action.MY_DATA: "Download what is stored about you",
    Action.WITHDRAW: "Leave the study and erase your data",
}
ON_A_PAGE = {  # the buttons that stand for them
    Action.JOIN: "Join the study",
    Action.QUIZ: "Start the quiz",
    Action.START: "Show my story",
    Action.STATUS: "Back",
    Action.HELP: "Help",
    Action.PLAY: "Free play",
    Action.STATS: "My scores",
    Action.MY_DATA: "My data",
    Action.WITHDRAW: "Withdraw",
}


@dataclass(frozen=True)
class Referral:
    """What a recruiting platform put in the link that someone came by. Any of it may be missing or malformed."""

    external_id: str = ""
    study_id: str = ""
    session_id: str = ""


@dataclass(frozen=True)
class Event:
    action: Action | Order
    arg: str = ""  # a button's, a menu's or a form's own argument; for SAY, the text
    picked: tuple[str, ...] = ()  # from a menu
    values: Mapping[str, str] = field(default_factory=dict)  # from a form
    ref: int = 0  # for SAY: a number that rises with each message, so that one read twice is answered once
    tap: int = 0  # the same for a button, menu or form, where the front end has such a number
    key: str = ""  # where there is no order, as between two tabs: an event that comes again with it is taken once
    referral: Referral = field(default_factory=Referral)
