"""The English words that the reader knows, in lower case and without apostrophes."""


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Grammar

SHORTHAND = {
    **{"&": "and", "u": "you", "ur": "your", "r": "are", "pls": "please", "plz": "please", "w/o": "without"},
    **{"w/": "with", "smth": "something", "sth": "something", "cannot": "cant", "wat": "what", "wot": "what"},
    **{"cos": "because", "coz": "because", "cuz": "because", "tho": "though", "vs": "versus", "nothin": "nothing"},
    **{
        "hoe": "how",
        "wats": "whats",
        "wots": "whats",
        "des": "does",
        "dose": "does",
        "em": "them",
        "gimme": "give",
        "n": "and",
        "nowt": "nothing",
        "ther": "there",
        "nxt": "next",
        "owt": "anything",
        "abt": "about",
        "bc": "because",
        "dnt": "dont",
        "neednt": "dont",
    },
}
PRONOUNS = _set("i im ive id ill we weve you youre it its itll they theyre he she this that thats these those")
POINTERS = _set("it its this that thats these those they theyre them their")
AUXILIARIES = _set("is are was were am does do did can could will would should has have isnt arent doesnt wont")
WH_WORDS = _set("what whats wtf which how hows why where wheres when who whos")
PREPOSITIONS = _set("on in for across through over at along around onto up down into during of from to")
DETERMINERS = _set("a an the some any my our your his her their")
NEGATORS = _set(
    "no not never nothing none without dont doesnt wont cant isnt arent wouldnt shouldnt couldnt mustnt didnt "
    "aint neither nor non avoid avoiding except excluding exclude hate hates hated dislike detest despise refuse "
    "sans ban minus zero anti stop"
)
INTERJECTIONS = _set(
    "ok okay oh ah hm hmm hmmm mm mmm um er erm ugh well so and but also then now right great nice cool good "
    "thanks thank yes yeah yep no nope nah hi hello hey please actually just sorry wait btw anyway alright fine "
    "sure lol perfect plus though or tbh honestly yo wonderful lovely brilliant excellent awesome splendid cheers "
    "apologies oops innit mate eh huh ooh aye tbf imo ngl lmao haha"
)
YES = _set("yes yeah yep yup aye")
NO = _set("no nope nah")
SPLITTERS = _set("but and also plus though although because so however whereas while whilst then")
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
    "new best better decent suitable suit suits ideal help choose choosing pick purchase shopping searching "
    "seeking search hoping hope interested recommendation recommendations suggestion suggestions advice idea "
    "ideas feature features important importance matter matters priority priorities prioritise prioritize "
    "essential main key top require required requirement requirements preference preferences preferred specific "
    "things stuff item items product products brand brands today work works well handle handles offer offers "
    "provide include includes including built market try different sound sounds seem seems looks feel feels care "
    "first second also next above everything criteria mentioned meet meets fit fits available currently replace "
    "old mate cheers bye wow interesting lovely awesome amazing excellent brilliant said told already earlier "
    "previous ask asked question answer list spec specs overall general quality real actual proper bad wrong okay "
    "cope deal take plan example especially essentially generally typically normally finally specifically "
    "particularly far case ability capability combines combine qualities terms kindly thankyou requested "
    "discussed addition together anymore whole bunch primary interest factor aspect fact point reckon guess wish "
    "fancy keen side meant typo misspoke"
)

# Degree

HIGH = _set(
    "big bigger biggest large larger largest long longer longest high higher highest huge massive enormous "
    "gigantic biggish more most lots lot loads plenty tons extra max maximum wide wider greater ample generous "
    "increased extended much many enough bags"
)
LOW = _set(
    "small smaller smallest short shorter low lower lowest less least little tiny smallish minimal fewer reduced tight"
)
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


# References to shown items

ORDINALS = {
    word: at
    for at, word in enumerate("first second third fourth fifth sixth seventh eighth ninth tenth".split())  # noqa: SIM905
} | {"original": 0, "initial": 0, "former": -2, "latter": -1, "last": -1, "latest": -1}
NUMBERED = _set("number no option # item choice pick suggestion recommendation")

# Figures

NUMBER_WORDS = {
    word: float(at)
    for at, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "  # noqa: SIM905
        "seventeen eighteen nineteen twenty".split()
    )
} | {"thirty": 30.0, "forty": 40.0, "fifty": 50.0, "sixty": 60.0, "seventy": 70.0, "eighty": 80.0, "ninety": 90.0}
MULTIPLIERS = {"k": 1000.0, "grand": 1000.0, "thousand": 1000.0, "hundred": 100.0, "lakh": 1e5, "million": 1e6}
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
# Every catalogue with a price has this need, so no schema has to list it.
THRIFT = (
    *("money is tight", "don't want to spend much", "won't break the bank", "can't afford a lot", "easy on the wallet"),
    *(
        "I'm broke",
        "as little money as possible",
        "good value for money",
        "shouldn't cost a fortune",
        "on a shoestring",
    ),
)
MONEY = ("money", "cash", "dosh")
SPENDING = _set("budget spend spending pay paying afford cost costs costing price priced")
