"""What the reader knows of English itself. Patterns run on lower-case words joined by spaces, without apostrophes."""

import re


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


# Words

SHORTHAND = {
    **{"&": "and", "u": "you", "ur": "your", "r": "are", "pls": "please", "plz": "please", "w/o": "without"},
    **{"w/": "with", "smth": "something", "sth": "something", "cannot": "cant", "wat": "what", "wot": "what"},
    **{"cos": "because", "coz": "because", "cuz": "because", "tho": "though", "vs": "versus", "nothin": "nothing"},
    **{"hoe": "how", "des": "does", "dose": "does", "em": "them", "gimme": "give", "n": "and", "nowt": "nothing"},
}
PRONOUNS = _set("i im ive id ill we weve you youre it its itll they theyre he she this that thats these those")
POINTERS = _set("it its this that these those they them their")
AUXILIARIES = _set("is are was were am does do did can could will would should has have isnt arent doesnt wont")
WH_WORDS = _set("what whats which how hows why where wheres when who whos")
PREPOSITIONS = _set("on in for across through over at along around onto up down into during of from to")
DETERMINERS = _set("a an the some any my our your his her their")
NEGATORS = _set(
    "no not never nothing none without dont doesnt wont cant isnt arent wouldnt shouldnt couldnt mustnt didnt aint "
    "neither nor non avoid avoiding except excluding exclude hate hates hated dislike detest despise refuse sans ban "
    "minus zero anti stop"
)
INTERJECTIONS = _set(
    "ok okay oh ah hm hmm hmmm mm mmm um er erm ugh well so and but also then now right great nice cool good thanks "
    "thank yes yeah yep no nope nah hi hello hey please actually just sorry wait btw anyway alright fine sure lol "
    "perfect plus though or tbh honestly yo"
)
STAND_INS = _set("one ones model models option options version pair thing something anything alternative type kind")
FUNCTION_WORDS = (
    PRONOUNS
    | AUXILIARIES
    | WH_WORDS
    | PREPOSITIONS
    | DETERMINERS
    | NEGATORS
    | INTERJECTIONS
    | STAND_INS
    | _set(
        "me us them him myself be been being had having with by as if than too very really quite pretty fairly bit "
        "slightly somewhat much many more most less least lot lots about there theres here because while whilst since "
        "either both all each every other others another else such only even still again enough rather instead "
        "might may must shall get gets got getting go going gonna wanna gotta like would able out off yet however "
        "maybe perhaps probably definitely ideally preferably possible mainly mostly usually often sometimes always "
        "need needs needed want wants wanted looking look prefer love after find show give recommend suggest buy "
        "use used using make makes let lets think know see tell say said mean come comes keep something someone "
        "absolutely totally super extremely kinda sort basically simply same similar etc whatever way"
    )
)
# These say nothing about which item is wanted.
EMPTY_WORDS = FUNCTION_WORDS | _set(
    "new best better decent suitable suit suits ideal help choose choosing pick purchase shopping searching seeking "
    "search hoping hope interested recommendation recommendations suggestion suggestions advice idea ideas feature "
    "features important importance matter matters priority priorities prioritise prioritize essential main key top "
    "require required requirement requirements preference preferences preferred specific things stuff item items "
    "product products brand brands today work works well handle handles offer offers provide include includes "
    "including built market try different sound sounds seem seems looks feel feels care first second also next above "
    "everything criteria mentioned meet meets fit fits available currently replace old mate cheers bye wow "
    "interesting lovely awesome amazing excellent brilliant said told already earlier previous ask asked question "
    "answer list spec specs overall general quality real actual proper bad wrong okay cope deal take plan "
    "example especially essentially generally typically normally finally specifically particularly far case "
    "ability capability combines combine qualities terms kindly thankyou requested discussed addition together "
    "anymore whole bunch primary interest factor aspect fact point reckon guess wish fancy keen"
)

# Degree

HIGH = _set(
    "big bigger biggest large larger largest long longer longest high higher highest huge massive more most lots lot "
    "loads plenty tons extra max maximum wide wider greater ample generous increased extended much many enough bags"
)
LOW = _set("small smaller smallest short shorter low lower lowest less least little tiny minimal fewer reduced tight")
GOOD = _set(
    "good great better best decent excellent strong stronger strongest powerful fast faster fastest quick quicker "
    "reliable solid improved top serious sufficient reasonable"
)
BAD = _set("poor bad weak worse rubbish terrible awful slow lacking insufficient")
MIDDLE = _set("medium moderate mid middling average midsize moderately balanced")
GRADES = HIGH | LOW | GOOD | BAD | MIDDLE
COMPARATIVES = _set("more less better worse fewer extra increased improved reduced")
# Values with these names mean something only beside their attribute.
LOOSE_VALUES = GRADES | _set("none basic standard normal regular full other unknown entry yes no fixed plain single")

# Stance

INDIFFERENT = _cue(
    r"(dont|do not|doesnt|does not|wont|couldnt|could not|not|never) (\w+ ){0,2}?"
    r"(care|mind|matter|fuss(ed|y)|bother(ed|s)?|worried|concern(ed|s)?|picky|interested|give a \w+)"
    r"|(no|not|isnt|arent|never|hardly) (\w+ ){0,3}?"
    r"(concern|issue|object|problem|priority|factor|biggie|deal|important|essential|necessary|interest|"
    r"requirement|crucial|relevant|preference|consideration|must|dealbreaker|limit|constraint)(?! with)"
    r"|irrelevant|unimportant|unnecessary|optional|whatever|regardless|indifferent|who cares|idc|never ?mind|nvm"
    r"|(can|could) (\w+ )?(live|do|go|manage) without|take it or leave it|either way|neither here nor there|"
    r"little interest|(can|could) be any(thing)?|any (\w+ ){1,3}(will do|is fine|is ok|works|would do)|"
    r"all the same to me|is flexible|makes no (difference|odds)|means nothing|least of my \w+|non issue"
)
# "I don't need GPS" waves a feature away, while "doesn't need charging" asks for one.
UNNEEDED = _cue(
    r"(dont|do not|no longer|wont|doesnt|does not|not|never) (\w+ ){0,2}?(need|needing|require|have to|worry)|no need|"
    r"(no|not|isnt|arent) (\w+ ){0,3}?(needed|required)"
)
WITHDRAWN = re.compile(
    r"(?:(?:you can|can you|can we|lets|please|just|actually|ok|okay|oh|no|and|so|now|wait) )*"
    r"(?:forget|scratch|scrap|ditch|ignore|disregard|remove|cancel|delete|strike|nix|lose the|skip the|"
    r"drop (?:the|my|that)|take (?:\w+ ){1,3}off|take back|get rid of|changed my mind (?:about|on))(?!\S)"
)
TOLERATED = _cue(r"(is|are|s) (\w+ )?(fine|ok|okay|alright|acceptable)|(fine|ok|okay|happy) with|can live with")
REFUSED_AFTER = _cue(
    r"(is|are|s) (\w+ )?(out|a no|a nope|a dealbreaker|a deal breaker|a pain|a nightmare|a hassle|a chore|annoying|"
    r"off the table|not for me|not my thing|not an option|no good|banned)(?! (of|in|on|and))|no thanks|no way|"
    r"(wont|doesnt|dont|will not|does not) (work|do|cut it|suit)( for me)?$|drives me \w+|puts me off|sucks?|away from me|let me down|can (get lost|go)|is a turn ?off"
)
REFUSED_BEFORE = _cue(
    r"(anything|everything|any \w+|all) (but|bar)|other than|apart from|instead of|rather than|(sick|tired) of|"
    r"fed up (with|of)|(steer|stay|keep) (clear|away)|rule out|leave out|done with|had enough of|away from|"
    r"bad (experiences?|luck) with|burne?[dt] by|not (a fan of|keen on|into)|(dont|do not) trust|gone off|skip|no more(?! than)"
)
DENIAL = _cue(
    r"(i|we|ill|im) (?!can |could )(\w+ )?(dont|never|wont|not|do not|no longer) (?!want|like|wanna|have to|able)\w+|"
    r"not (for|into|going to)|^(no|not)(?! more)|isnt for|wont be"
)
PAST = _cue(r"tried|used to|ive had|i had|my (old|last|current|previous)|i (currently|already) (have|own)|i hear")
LACKING = _cue(r"enough|sufficient|adequate")
ABOUT_ITEM = re.compile(
    r"(?:(?:but|and|hmm|oh|no|well|ok|i think|because|though) )*"
    r"(?:it|its|this|that|thats|these|those|they|theyre|the \w+(?: \w+)? (?:is|are|seems|looks|has|isnt)|feature (?:seems|sounds|looks))(?!\S)"
)
REQUIRING = _cue(
    r"must|mustnt|(has|have|got|needs|need) to|gotta|should|shouldnt|needs?|want|wants|cant (be|have|weigh|cost)|"
    r"looking for|(id|would) (like|love|prefer)|prefer|after a|something|ideally|has got|will be|ll be|for"
)
FIRM = _cue(
    r"must|mustnt|(has|got) to|(they|these|it|shoes|\w+s) have to|gotta|essential|non negotiable|mandatory|crucial|vital|required|"
    r"requirement|deal ?breaker|strictly|absolutely|no exceptions|(cant|wont) (\w+ ){1,3}without|necessity|only$|^only"
)
HEDGED = _cue(
    r"ideally|preferably|prefer|preferred|maybe|perhaps|possibly|if possible|(would|d) be (nice|good|great)|"
    r"nice to have|bonus|occasional|occasionally|sometimes|might|leaning|hopefully|some|odd|a mix|i like|i love|fan of"
)
STRESSED = _cue(
    r"(most|more|very|really|super) important|matters? (the )?most|matters? more|priorit(y|ies|ise|ize)|"
    r"(main|key|top|biggest) (thing|concern|factor)|above all|is (key|king|everything)|comes first|focus on|care most"
)
PLAYED_DOWN = _cue(r"(less|least) important|matters? less|secondary|low(er)? priority|care less about|comes second")
# The part before one of these matters more than the part after it.
OUTRANKS = _cue(
    r"beats|trumps|outweighs|outranks|wins over|(comes|goes) before|ahead of|takes (priority|precedence) over|"
    r"(matters?|counts?|means?) (\w+ )?more (to me )?than|(more important|a bigger deal|higher priority) (to me )?th\w+|"
    r"(even )?at the (expense|cost) of|even if (it|that) (means|costs)"
)
OUTRANKED = _cue(r"(matters?|counts?) less (to me )?than|less important (to me )?than|(is )?secondary to")
RANKS_THAN = _cue(r"(care|cares|worried|bothered|interested|concerned) (\w+ )?more|more (\w+ )?(about|in)|rather have")
GIVES_UP = _cue(r"(give|giving) up|sacrifice|sacrificing|trade|compromise on|forgo|lose some|put up with")

# Mood

_ONE = r"(one|ones|models?|options?|alternatives?|versions?|pairs?|something|anything|others?|another|products?)"
_OF_SHOWN = r"(?! (\w+ ){0,3}(it|them|(this|that|these|those)( one)? in|pictures?|images?)( |$)| this| these)"
REQUEST = _cue(
    rf"(is|are) there (\w+ ){{0,5}}?{_ONE}|(is|are) there (any|some|a \w+er){_OF_SHOWN}|are there feature|"
    rf"((do|dont|would) you (\w+ )?(have|sell|stock|carry|do|offer|recommend|suggest)|have you( got)?|you got|^got)"
    rf"{_OF_SHOWN}|(can|could|will|would) you (\w+ ){{0,3}}"
    r"(recommend|suggest|find|show|give|offer|provide|get|look|search|make|help)(?! (this|these|it)| me (the|its|more (info|detail)))|"
    r"(can|could|may) (i|we) (\w+ )?(see|get|have|try|go|find) (a|an|one|some|something|another|more|anything|the second one)"
    r"(?! (picture|photo|image))|^(anything|something|any(?! good| of| idea)|another|other|one|options?)|what if|"
    r"what else|(what|how) about (a|an|one|ones|some|something|another|other|any|brands?)|"
    r"(what|whats|which) (\w+ ){0,2}(a|an|other|another) (\w+ ){0,5}(products?|option|one|model|alternative)|"
    r"^(what|whats|which) (\w+ ){0,2}(a|an) (\w+ )?feature feature|^do any other|"
    r"(what|which) (?!of|are the|do )(\w+ ){0,3}(products|models|options)|should i (get|buy)|if there is (a|an|another)|"
    r"^(what|which) (kind of |type of )?product (would|should|can|do you)"
)
EMBEDDED_QUESTION = re.compile(r"(which (one|of|would|do you)|how (\w+ )?(is|are|does|do|will|would)|whats the)(?!\S)")
INQUIRY = _cue(
    r"tell me|^explain|^define|^describe|wondering|i wonder|curious|(like|want|need) to know|any idea|^summari[sz]e|clarify|confirm|"
    r"(more )?(info|information|details?) (on|about)|^meaning of|remind me"
)
ASKS_MEANING = _cue(
    r"mean|means|meaning|explain|define|stand for|stands for|difference between|point of|"
    r"^(what is|what are|whats|what s)( an?)? feature( feature)?( exactly| then| anyway| again| for| please)?$|"
    r"(what|whats) (\w+ ){1,2}feature (do|for)$|feature (is|are)$|heard of|how (does|do) (an? )?feature work"
)
ASKS_AMOUNT = _cue(r"how|hows|what|whats|which")
ASKS_PRICE = _cue(r"how much( (is|are|for|was|does|do|would) (?!.*(weigh|hold|carry|store|have)).*)?$|the damage")
ASKS_OVERVIEW = _cue(
    r"(tell me|know|hear) (\w+ )?(more|about)|more (info|information|details?)|details|specs|specifications?|"
    r"features|describe|summari[sz]e|pros and cons|downsides?|drawbacks?|the catch|overview|rundown"
)
ASKS_FIT = _cue(
    r"why|my (\w+ )?(needs|requirements|criteria|preferences|boxes)|(right|good|suitable) for me|i asked for"
)
SIMPLER = _cue(
    r"(simpler|simple|plain|plainer|laymans?|everyday|easier) (terms|words|english|language)|"
    r"(less|too|so|no|without( the)?|skip the|drop the) (technical|jargon)|dumb it down|like im (five|5)|more simply"
)
MORE_TECHNICAL = _cue(r"(more|get|be) technical|technical (terms|language)|dont dumb|talk specs")
SPLITTERS = _set("but and also plus though although because so however whereas while whilst then")

# References to shown items

ORDINALS = {
    word: at
    for at, word in enumerate("first second third fourth fifth sixth seventh eighth ninth tenth".split())  # noqa: SIM905
} | {"original": 0, "initial": 0, "former": -2, "latter": -1, "last": -1, "latest": -1, "final": -1}
EARLIER = _cue(r"(the |that )?(previous|earlier|prior)( one| product| option| model)?|the (other one|one before)")
PLURAL = _cue(
    r"(either|both|any|all|each|which|none|neither|one) (one )?of (them|these|those|the (two|three|options|ones|models|suggestions|recommendations))|"
    r"(these|those|the) (two|2|three|3)|them (all|both)|they (all|both)|(do|does|are|is|can|will|have|has) "
    r"(either|both|each|all)|(of|for|about|on|between) (both|each|them)$|each one|all (three|four)"
)
NUMBERED = _set("number no option # item choice pick suggestion recommendation")

# Figures

NUMBER_WORDS = {
    word: float(at)
    for at, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "  # noqa: SIM905
        "seventeen eighteen nineteen twenty".split()
    )
} | {"thirty": 30.0, "forty": 40.0, "fifty": 50.0, "sixty": 60.0, "seventy": 70.0, "eighty": 80.0, "ninety": 90.0}
MULTIPLIERS = {"k": 1000.0, "grand": 1000.0, "thousand": 1000.0, "hundred": 100.0}
CURRENCIES = {
    word: code
    for code, names in {
        "USD": "$ usd dollar dollars buck bucks",
        "GBP": "£ gbp quid pound pounds sterling",
        "EUR": "€ eur euro euros",
        "other": "¥ ₹ yen rupees rupee inr cad aud chf francs kr kroner rand zar pesos zloty",
    }.items()
    for word in names.split()
}
UNITS = {
    word: unit
    for unit, names in {
        "g": "g gr gram grams grammes",
        "kg": "kg kgs kilo kilos kilogram kilograms",
        "lb": "lb lbs pound pounds",
        "oz": "oz ounce ounces",
        "inch": "inch inches incher in",
        "mm": "mm millimetre millimetres millimeter millimeters mil",
        "cm": "cm centimetres centimeters",
        "m": "m metre metres meter meters",
        "ft": "ft foot feet",
        "km": "km kms kilometre kilometres kilometer kilometers",
        "mile": "mi mile miles",
        "minute": "min mins minute minutes",
        "hour": "h hr hrs hour hours",
        "day": "day days",
        "week": "wk week weeks",
        "fortnight": "fortnight",
        "month": "month months",
        "year": "yr yrs year years",
        "GB": "gb gbs gig gigs gigabyte gigabytes",
        "TB": "tb terabyte terabytes terabit",
        "Hz": "hz hertz",
        "W": "w watt watts",
        "Wh": "wh",
        "mph": "mph",
        "kph": "kph kmh",
        "liter": "l litre litres liter liters",
        "x": "x times",
    }.items()
    for word in names.split()
}
AT_MOST = _cue(
    r"<|under|below|beneath|sub|(less|fewer|lower|smaller|lighter|cheaper|shorter) than|up ?to|at most|within|"
    r"max|maximum|cap|capped|limit|ceiling|tops|south of|stretch to"
)
AT_LEAST = _cue(
    r">|over|above|(more|greater|higher|bigger|larger|longer|\w+er) than|at (the very )?least|atleast|min|minimum|"
    r"exceed|exceeding|exceeds|upwards of|north of|beyond|past|starting (at|from)"
)
# Negation doesn't turn these round: "I can't stretch, 900 max" still sets a ceiling.
ABSOLUTE = _cue(r"max|maximum|min|minimum|at most|at least|limit|cap|tops|ceiling")
AT_MOST_AFTER = re.compile(
    r"(?:(?:or|and) (?:less|under|below|lower|fewer|smaller|lighter|cheaper)|max|maximum|tops|at (?:the )?most|"
    r"(?:is |as )?(?:my |the )?(?:\w+ )?(?:limit|ceiling|cap|max|maximum)|is (?:\w+ )?too (?:much|high|\w+))(?!\S)"
)
AT_LEAST_AFTER = re.compile(
    r"(?:\+|plus$|(?:or|and) (?:more|over|above|up|higher|bigger|larger|longer|better|greater)|"
    r"(?:is |as )?(?:a |my |the )?(?:bare )?(?:min|minimum)|at (?:the very )?least|upwards)(?!\S)"
)
ROUGHLY = _cue(r"about|around|roughly|approx|approximately|ish|circa|~|near|or so")
SPENDING = _set("budget spend spending pay paying afford cost costs costing price priced")
PERSONAL = _cue(
    r"(i|we) (\w+ )?(?!need|want|would|like|prefer|can|cant|only|have|dont|require|said|meant|mean|think|guess)"
    r"(am|weigh|ride|run|do|walk|travel|commute|cycle|work|use|go|cover|average|live|swim|train|shoot|sleep)\w*|"
    r"im (?!looking|after|thinking|hoping|willing|happy|not)\w+|my (?!budget|limit|max)\w+ (is|are)|"
    r"(each|one) way|round trip|(a|per|each|every) (day|week|night|month)|daily|years? old|yo|tall|aged?"
)
