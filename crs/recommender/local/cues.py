"""Turns of phrase that show stance, mood and direction in any domain.

They run on lower-case words joined by spaces, without apostrophes, in which a schema's name is written "feature" and
the product "product". A line break in a pattern means "or".
"""

import re
from collections.abc import Iterator, Sequence


def cue(pattern: str) -> re.Pattern[str]:
    options = "|".join(line.strip() for line in pattern.strip().splitlines())
    return re.compile(rf"(?<!\S)(?:{options})(?!\S)")


def spans(pattern: re.Pattern[str], words: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Where a cue stands, in words."""
    line, seen, start = " ".join(words), 0, 0
    for match in pattern.finditer(line):
        start += line.count(" ", seen, match.start())
        seen = match.start()
        yield start, start + match[0].count(" ") + 1


# Stance

INDIFFERENT = cue(r"""
    (dont|doesnt|wont|couldnt|not|never) (\w+ ){0,2}?(care|mind|matter|fuss(ed|y)|bother(ed|s)?|worried|concern(ed|s)?
        picky|give a \w+|hung up|arsed|(bug|faze|worry|trouble) me)
    (no|not|isnt|arent|never|hardly|no longer) (\w+ ){0,3}?(concern|issue|object|problem|priority|factor|biggie|deal
        important|essential|necessary|requirement|crucial|relevant|preference|consideration|must|dealbreaker
        limit|constraint|importance|consequence|worry|vital|matters|opinion|barrier)(?! (with|about))
    irrelevant|unimportant|unnecessary|optional|whatever|regardless|indifferent|immaterial|who cares|idc|never ?mind|nvm
    (can|could) (\w+ )?(live|do|go|manage) without|take (it )?or leave|either way|neither here nor there|little interest
    (can|could) be any(thing)?|any (\w+ ){1,3}(will do|is fine|is ok|works|would do|goes)|all the same to me|is flexible
    makes? (no|zero|little|any) (difference|odds)|means nothing|least of my \w+|non issue|im easy
    (dont|stop) worry(ing)? about
    eithers? (is )?(fine|ok|okay|good)
    for all i care|(not|isnt) (something|what) i (\w+ )?(care|worry|mind)
    skys the limit|(as|however) feature as (it|they|you) (like|likes|want|wants)
""")
# "I don't need GPS" waves a feature away, while "doesn't need charging" asks for one.
UNNEEDED = cue(r"""
    (dont|no longer|wont|doesnt|not|never) (\w+ ){0,2}?(need|needing|require|have to|worry)|no need|no use for
    (no|not|isnt|arent) (\w+ ){0,3}?(needed|required)|stop worrying
""")
WITHDRAWN = cue(r"""
    ^((you can|can you|can we|lets|please|just|actually|ok|okay|oh|no|now|wait|i) )*(forget|scratch|scrap|ditch|ignore
        disregard|remove|cancel|delete|strike|nix|(lose|skip|drop|bin|lift|axe|kill) (the|my|that)|take (\w+ ){1,4}off
        take back|get rid of|changed my mind (about|on)|stop filtering|cross (\w+ ){0,3}(off|out))
""")
TOLERATED = cue(r"(is|are) (\w+ )?(fine|ok|okay|alright|acceptable)|(fine|ok|okay|happy) with|can (live|cope) with")
REFUSED_AFTER = cue(r"""
    (is|are|would be) (\w+ ){0,2}(out|a (\w+ )?no|a nope|a deal ?breaker|a pain|a nightmare|a hassle|a chore|annoying
        useless
        off the table|not for me|not my thing|not an option|no good|banned|a turn ?off|pointless|a waste
        junk|rubbish|garbage|trash|crap|awful|terrible|horrible|ugly|overrated|cheating|off the \w+|ruled out
        unwanted)(?! (in|on
        and))
    (isnt|arent) (for me|my thing|an option|welcome)|^out( of \w+.*)?$|no thanks|no way|hard pass|sucks?|away from me
        can (get lost|go$)
    (wont|doesnt|dont|will not|does not) (work|do|cut it|suit|appeal)( for me| to me| me)?$
    drives? me \w+|puts? me off|let me down|annoys? me|does my head in
""")
REFUSED_BEFORE = cue(r"""
    (anything|everything|anyone|anybody|any \w+|all) (but|bar)|other than|apart from|aside from|instead of|rather than
    (sick|tired) of|fed up (with|of)|(steer|stay|keep) (clear|away)|(rule|leave|filter|cut|count) out|done with
        away from
    had enough of|bad (experiences?|luck) with|burne?[dt] by|not (a fan of|keen on|into|interested in)|(no
        zero) interest in|(dont|not|never) trust|gone off
    skip|no more(?! than)|spare me|last thing i want|allergic to|boycott\w*|blacklist|never (\w+ ){1,2}again|enough with
""")
# A clause that turns down what the clause before it named.
REFUSED_NEXT = cue(r"""
    ^((i|id|just|please|definitely|really|absolutely) )*((dont|do not) (want|like|fancy) (one|that|those|them|it|any)
        avoid( (them|it|those))?|never again|no( (thanks|thank you|ta|way|chance))?|nope|nah|not (them|those|for me
        interested)
        hate (them|it|those)|cant stand (them|it|those)|rather not|leave (them|those) out|none of (that|those)
        count me out
        (skip|exclude|avoid) (them|those)|keep (them|those) (away|out)( \w+){0,2})( please)?$
""")
ASKS_BACK = cue(
    r"^(\w+ ){0,2}feature( feature)? (whats|what is|what does|what are|what do) (that|it|those|they|this)( \w+)?$"
)
DENIAL = cue(r"""
    (i|we|ill|im) (?!can |could )(\w+ )?(dont|never|wont|not|no longer) (?!want|like|wanna|have to|able|fancy|willing
        prepared|keen)\w+
    not (for|into|going to)|^(no|not)(?! more)|isnt for|wont be
""")
PAST = cue(r"""
    tried|used to|ive had|i had|my (old|last|current|previous)|i (currently|already) (have|own)|i hear
    my feature (says|said|thinks|told|reckons|recommend\w*|swears|has)
    when i said|i said (\w+ ){1,3}(earlier|before)|you (recommended|showed|gave|suggested|said)
""")
LACKING = cue(r"enough|sufficient|adequate")
ABOUT_ITEM = cue(r"""
    ^((hmm|oh|no|nah|well|ok|i think|still) )*(it|its|this|that|thats|looks|seems|these|those|they|theyre
        the \w+( \w+)? (is|are|seems|looks|has|isnt)|feature (seems|sounds|looks)|(a )?(bit|little|tad
        touch) feature$|seem)
""")
REQUIRING = cue(r"""
    must|mustnt|(has|have|got|needs|need) to|gotta|should|shouldnt|needs?|want|wants|cant (be|have|weigh|cost)
        looking for
    (id|would) (like|love|prefer)|prefer|after a|something|ideally|has got|will be|itll be|theyll be|for (?!me
        my liking)\w+
""")
FIRM = cue(r"""
    must|mustnt|(has|got) to|(they|these|products|\w+s) have to|gotta|essential|non negotiable|mandatory|crucial|vital
    required|requirement|deal ?breaker|strictly|absolutely|no exceptions|(cant|wont) (\w+ ){1,3}without|necessity
    only$|^only|or nothing|or no deal
""")
WISHING = cue(r"needs?|wants?|must|should|prefer|looking for|like|love|has to|something|one that|ideally")
HEDGED = cue(r"""
    ideally|preferably|prefer|preferred|maybe|perhaps|possibly|if possible|would be (nice|good|great)|nice to have|bonus
    occasional|occasionally|sometimes|might|leaning|hopefully|the odd|a mix|i like|i love|(?<!not a )fan of
""")

# Trade-offs

STRESSED = cue(r"""
    (most|more|very|really|super) important|matters? (the )?most|matters? more|priorit(y|ies|ise|ize)|above all
    (main|key|top|biggest) (thing|concern|factor)|is (key|king|everything)|comes first|care most|feature first
        emphasi[sz]e
""")
PLAYED_DOWN = cue(r"""
    (less|least) important|matters? less|secondary|low(er)? priority|care less about|(comes|feature) second|can (give
        suffer)
    less (of a|bothered|worried|fussed)|back ?seat|not so much
""")
# The part before one of these matters more than the part after it.
OUTRANKS = cue(r"""
    beats|trumps|outweighs|outranks|wins (out )?over|(comes|goes|ranks) (before|above)|ahead of
    takes (priority|precedence) over|(matters?|counts?|means?) (\w+ ){0,2}more (to me )?than
    (more important|a bigger deal|higher priority) (to me )?(than|then|that)|(even )?at the (expense|cost) of|even if
""")
OUTRANKED = cue(
    r"(matters?|counts?) less (to me )?than|less important (to me )?than|secondary to|as (much|important) as"
)
RANKS_THAN = cue(
    r"(care|cares|worried|bothered|interested|concerned|value) (\w+ ){0,2}more|more (about|in)|(rather|sooner)"
)
GIVES_UP = cue(r"(give|giving) up|sacrifice|sacrificing|trade|compromise on|forgo|lose some|put up with|id swap|accept")

# Mood

_ONE = r"(one|ones|models?|options?|alternatives?|versions?|pairs?|something|anything|others?|another|products?)"
_NOT_SHOWN = r"(?! (\w+ ){0,3}(it|them|(this|that|these|those)( one)? in|pictures?|images?)( |$)| this| these)"
REQUEST = cue(rf"""
    (is|are|isnt) there (\w+ ){{0,5}}?{_ONE}|(is|are) there (any|some|no|a \w+er){_NOT_SHOWN}|are there feature
    ((do|dont|would) you (\w+ ){{0,2}}(have|sell|stock|carry|do|offer|recommend|suggest)|have you( got)?|you got|^got
        ^you (have(?! been)|sell|do|stock)){_NOT_SHOWN}
    (can|cant|could|couldnt|will|would) you (\w+ ){{0,3}}(recommend|suggest|find|show|give|offer|provide|get|look
        search|make|help|do
        dig|go|avoid|exclude|leave|skip|drop|remove|forget|add)(?! (this|these|it)| me (the|its|more (info|detail)))
    (can|could|may) (i|we) (\w+ )?(see|get|have|try|go|find|look at) (a|an|one|some|something|another|more|anything
        feature|the second one)(?! (picture|photo|image))
    ^(anything|something|nothing|any(?! good| of| idea|.* (on|with|for) (it|this|these)$)|another|other|one|options?)
        what if|what else|^do any other
    (what|how) about (a|an|one|ones|some|something|another|other|any|products|feature with)
    (what|whats|which) (\w+ ){{0,2}}(a|an|other|another) (\w+ ){{0,5}}(products?|option|one|model|alternative)
    ^(what|whats|which) (\w+ ){{0,2}}(a|an) (\w+ )?feature feature|should i (get|buy)|if there is (a|an|another)
    (what|which) (?!of|are the|do )(\w+ ){{0,3}}(products|models|options)|^(what|which) product (does|would
        will) (fit|suit)
    ^(what|whats|which) (is |are )?the best products? for (?!me)
    ^(what|which) (kind of |type of )?product (would|should|can|do you)|^(does|do|is) (anything|anyone|something)
    (come|comes|exist|available|it|this|that|these|those|them) (in|as) (a|an) (\w+ ){{0,2}}(version|model|size)
        what (have you got|do you have)
    (you have|youve got|you (got|sell|stock|do))$
""")
EMBEDDED_QUESTION = cue(r"^(which (one|of|would|do you)|how (\w+ )?(is|are|does|do|will|would)|whats the)")
INQUIRY = cue(r"""
    tell me|^explain|^define|^describe|wondering|i wonder|curious|(like|want|need) to know|any idea|^summari[sz]e
    clarify|confirm|(more )?(info|information|details?) (on|about)|^meaning of|remind me
""")
ASKS_MEANING = cue(r"""
    mean|means|meaning|explain|define|stands? for|difference between feature|point of|heard of|supposed to be$|eli5
        at home$|feature (whats|what is|what are) (that|it|those|this)
    (whats|(what|wtf) (exactly |even |on earth |the \w+ )?(is|are))( an?| this)? feature( feature)?( (exactly|then
        anyway|again|for|please|thing|about))?$
    (what|whats) (\w+ ){1,2}feature (do|for)$|what (a |an )?feature (is|are)|how (does|do) (an? )?feature work
""")
ASKS_AMOUNT = cue(r"how|hows|what|whats|which")
ASKS_PRICE = cue(r"""
    how much( (is|are|for|was|were|does|do|would) (?!.*(weigh|hold|carry|store|have)).*)?$|the damage|set me back
""")
ASKS_OVERVIEW = cue(r"""
    (tell me|know|hear) (\w+ )?(more|about)|more (info|information|details?)|details|specs|specifications?|features
    describe|summari[sz]e|pros and cons|downsides?|drawbacks?|the catch|overview|rundown
""")
ASKS_FIT = cue(
    r"why|my (\w+ )?(needs|requirements|criteria|preferences|boxes)|(right|good|suitable) for me|i asked for"
)
SIMPLER = cue(r"""
    (simpler|simple|plain|plainer|laymans?|everyday|easier) (terms|words|english|language)|dumb it down|more simply
    (less|too|so|no|without( the)?|skip the|drop the) (technical|jargon)|like im (five|5)
""")
MORE_TECHNICAL = cue(r"(more|get|be) technical|technical (terms|language)|dont dumb|talk specs")

# Shown items

EARLIER = cue(r"(the |that )?(previous|earlier|prior)|the (other one|one before( that| this)?)")
PLURAL = cue(r"""
    (either|both|any|all|each|which|none|neither|one) (one )?of (them|these|those|the (two|three|\w+s so far|options
        ones|models
        suggestions|recommendations))
    (these|those|the) (two|2|three|3)|them (all|both)|they (all|both|each)|each (one|pair|model|product|option)
        all (three|four)|either one|both
    (do|does|are|can|will|would) (either|each|all(?! (of|the|my|that)))|(is|has|have) (either|each)
    (of|for|about|on|between) (each|either)(?= [.?,!])|between them
""")

# Figures

AT_MOST = cue(r"""
    <|under|below|beneath|sub|(less|fewer|lower|smaller|lighter|cheaper|shorter|thinner|slimmer|narrower) than|up ?to
    at most|within|max|maximum|cap|capped|limit|ceiling|tops|south of|stretch to|inside|the most i \w+( \w+){0,2}|shy of
""")
AT_LEAST = cue(r"""
    >|over|above|(more|\w+er) than|at (the very )?least|atleast|min|minimum|exceed|exceeding|exceeds|upwards of|north of
    beyond|past|starting (at|from)|top|breaking|break
""")
# A denial doesn't turn these round: "I can't stretch, max 900" still sets a ceiling.
ABSOLUTE = cue(r"max|maximum|min|minimum|at most|at least|limit|cap|tops|ceiling")
AT_MOST_AFTER = cue(r"""
    ^((or|and) (less|under|below|lower|fewer|smaller|lighter|cheaper)|max|maximum|tops|at (the )?(very )?most|at a push
        (is |as )?(my |the )?(\w+ ){0,2}(limit|ceiling|cap|max|maximum)|is (\w+ )?too \w+|is (all|the most|as \w+ as))
""")
AT_LEAST_AFTER = cue(r"""
    ^(\+|plus$|(or|and) (more|over|above|up|higher|bigger|larger|longer|better|greater)|at (the very )?least|upwards
        (is |as |at )?(a |my |the )?(bare )?(min|minimum|floor))
""")
ROUGHLY = cue(r"about|around|roughly|approx|approximately|ish|circa|~|near|or so")
PERSONAL = cue(r"""
    (i|we) (?!can|could|wont|dont|would)(\w+ )?(am|weigh|ride|run|do|walk|travel|commute|cycle|work|use|go|cover
        average|live|swim|train|shoot|sleep)
    im (?!looking|after|thinking|hoping|willing|happy|not)\w+|my (?!feature|limit|max)\w+ (is|are)|(each|one) way
    round trip|(a|per|each|every) (day|week|night|month)|daily|years? old|yo|tall|aged?
""")
