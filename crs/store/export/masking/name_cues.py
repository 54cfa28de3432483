"""The words that announce a name, and those that show it to be a product's."""

import re

from crs.store.export.masking.patterns import any_of
from crs.store.export.masking.vocabulary import word_set

_FLAGS = re.IGNORECASE | re.VERBOSE
_I_AM = r"(?:i['’]?m|i\ am)"
_RELATIVE = r"""(?:wife|husband|partner|spouse|(?:boy|girl)?friend|fianc[eé]e?|son|daughter|kid|child|boy|girl|m[ou]m
    |mother|dad|father|brother|sister|aunt(?:ie|y)?|uncle|cousin|niece|nephew|gran|nan|boss|manager|colleague
    |grand(?:son|daughter|ma|pa|mother|father|dad)|co-?worker|neighbou?r|(?:room|flat|house|team|class)?mate|buddy|pal
    |coach|doctor|physio|teacher|tutor|supervisor|professor|landlord|client|gf|bf|hubby|twin|year[ -]old)
    (?:[ -]in[ -]law)?"""
_GAP = r"""(?!['’]s\b)[\s:,=("'“*–—-]{1,5}"""

# Whatever follows is a name.
DECLARING_WORDS = word_set(
    """name names surname nickname holder cardholder called named mr mrs mx prof llamo appelle heiße heisse nome chiamo
    nombre"""
)
DECLARED = re.compile(
    rf"""\b(?:
        (?:my|his|her|their|full|first|last|real|family|maiden|given|middle|the(?=\ name['’]?s)|{_RELATIVE}['’]?s?)
            \ (?:sur|nick)?name(?:['’]?s|\ is|\ was)?
      | surname(?:\ is)? | (?<![a-z]\ )name(?:['’]s|s(?=\ )|\ is|(?=\ ?[:=-])) | name\ on\ (?:the|my)\ \w+(?:\ is)?
      | (?:under|by|in)\ the\ name(?:\ of)? | card\ ?holder(?:\ is)? | (?:mr|mrs|(?-i:Mx)|prof)\.?
      | (?:{_I_AM}|{_RELATIVE}(?:\ is)?)\ (?:called|named)
      | me\ llamo | je\ m['’]appelle | ich\ hei(?:ß|ss)e | mein\ name\ ist | meu\ nome\ [eé] | mi\ chiamo
      | mi\ nombre\ es
    ){_GAP}""",
    _FLAGS,
)
# A name often follows.
INTRODUCED = re.compile(
    rf"""\b(?:
        {_I_AM} | calls?\ me | go\ by | known\ as | knows?\ me\ as | myself | soy | je\ suis | ich\ bin
      | {_RELATIVE}(?:\ is)? | dr\.? | (?<!\d\ )ms\.? | miss | behalf\ of | (?:talking|speaking)\ (?:to|with)
      | signed | regards | sincerely | cheers | best\ wishes | attn | c/o | (?:sent|written|submitted|completed)\ by
      | (?:participant|player|customer|recipient|user|from)(?=\ ?:) | (?:addressed|out|address\ it)\ to
      | (?:reserved?|book(?:ed|ing)?|order|registered|it)\ under
    ){_GAP}$""",
    _FLAGS,
)
# A name may follow, and so may a product.
MENTIONED = re.compile(
    rf"""\b(?:this\ is | it['’]?s | it\ is | thx | best | love | yours | bye | hi | hello | hey
      | thank(?:s|\ you)(?:\ a\ lot|\ (?:so|very)\ much|\ again)?
      | dear | ask | tell | told | email | contact | engraved? | credit | by | to | from | with | under | for | me\ and
    ){_GAP}$""",
    _FLAGS,
)
BEFORE_SIGNATURE = re.compile(r"(?:\s[-–—~]{1,2} ?|[.!?)] |\n)$")
SIGNATURE = re.compile(r"\w+(?: \w+)?\.?(?: x+)?$")

_AFTER_NAME = any_of("and n here from btw by but i im who speaking again age aged in at is will would has lol too")
ENDS = re.compile(rf"\s*(?:$|[^\w\s'’]|{_AFTER_NAME}\b)", _FLAGS)
ACTS = re.compile(
    rf"""\ (?:here\b(?!\ (?:is|are|has))|speaking|again\b|said|says|told|thinks|wants|asked|suggested|recommended
        |recommends|loves|likes|needs|reckons|lent|gave|and\ i\b|is\ my\ (?:\w+\ )?(?:name|{_RELATIVE}))
      | ,?\ \(?my\ (?:\w+\ )?{_RELATIVE}\b | ['’]s\ (?:birthday|wedding|graduation)""",
    _FLAGS,
)

TRIMS = word_set("air classic elite evo gt gtx ii iii iv lite max mini plus pro se sport turbo ultra xl xt")
BEFORE_GOODS = word_set(
    """a an the my your its any some those these new old used another than brand like about buy bought try tried prefer
    wear wore use own had want sell stock vs versus play"""
)
AFTER_GOODS = re.compile(
    rf"""\ (?:(?:are|makes?|sells|vs|looks|costs|weighs|\d[a-z]|[a-z]{{1,2}}\d+[a-z]?|(?:\d+\ )?{any_of(TRIMS)})\b
      | \d(?!\d)(?!\ (?-i:[A-Z])) | \d{{2,3}}\w?(?![\w\ /]))""",
    _FLAGS,
)
SHOPPING = re.compile(r"(?:look|search|go|went|opt|switch|compar|similar|compatible|works|sync|pair)\w* \w+ $", re.I)
