"""The words and shapes of addresses in several countries."""

from crs.store.export.masking.patterns import any_of
from crs.store.export.masking.vocabulary import GRAMMAR, word_set

SURE_STREETS = word_set(
    "street avenue ave boulevard blvd crescent terrace rd lane ln parkway pkwy mews gardens marg nagar hwy cres"
)
STREETS = SURE_STREETS | word_set(
    """road drive way close court place square st dr ct pl trail park walk row hill grove view circle loop parade
    pde highway rise green quay alley plaza esplanade heights ridge vale wharf"""
)
# These come before the street's name, as in "rue des Lilas".
OPENINGS = word_set(
    """rue avenue boulevard bd chemin allee allée impasse quai calle avenida av avda carrera carrer paseo plaza rua
    travessa via viale piazza corso ul ulica aleja jalan jl strada ulitsa place"""
)
# These end it, as in "Lindenweg".
ENDINGS = word_set(
    """straße strasse str weg platz allee gasse ring damm straat laan gracht plein kade gata gaten gatan vägen vagen
    veien vegen vei vej gade katu tie utca sokak caddesi"""
)
FLATS = word_set("flat apt apartment unit suite plot house block")
# After a number, these show that it counts or measures something.
MEASURES = word_set(
    """gb tb gig gigs gigabyte terabyte ssd hdd nvme hard solid flash disc disk optical blu dvd cd usb hdmi wifi
    external storage speed speeds gear gears inch inches wheel wheels belt chain mid hub rear direct motor watt mile
    miles km k mi kilometre kilometer ft feet metres meters minute minutes min mins hour hours hr day days week weeks
    month months year years times mm cm m kg lb lbs g oz percent dollar dollars pound pounds euros bucks mph star stars
    lane way gravel paved dirt mostly mainly different good best cheap last size drop hz mp fps"""
)
STATES = word_set(
    """AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK
    OR PA RI SC SD TN TX UT VT VA WA WV WI WY"""
)
BRITISH_AREA = any_of(
    """ab al b ba bb bd bh bl bn br bs bt ca cb cf ch cm co cr ct cv cw da dd de dg dh dl dn dt dy e ec eh en ex fk fy
    g gl gu gy ha hd hg hp hr hs hu hx ig im ip iv je ka kt kw ky l la ld le ll ln ls lu m me mk ml n ne ng nn np nr nw
    ol ox pa pe ph pl po pr rg rh rm s sa se sg sk sl sm sn so sp sr ss st sw sy ta td tf tn tq tr ts tw ub w wa wc wd
    wf wn wr ws wv yo ze"""
)

FREE = r"(?<![\w$£€.,/-])"  # not the tail of a price or a model number
WORD = r"[^\W\d_][\w'’.-]{0,24}"
NOT_GRAMMAR = rf"(?!{any_of(GRAMMAR)}\b)"
NUMBER = r"\d{1,5}(?:[a-z]|\ bis)?(?:[/-]\d{1,4}[a-z]?){0,2}\b"
FLAT = rf"(?:{any_of(FLATS)}\.?\ ?(?:no\.?\ ?)?\#?|\#)\w?\d{{1,4}}[a-z]?\b"

BRITISH_CODE = rf"{BRITISH_AREA}\d[\da-z]?\ ?\d(?!gb|tb|(?<=\b\w\d\ \d)(?:th|nd|rd|st|hr|lb|sp))[abd-hjlnp-uw-z]{{2}}"
CANADIAN_CODE = r"[abceghj-nprstvxy]\d[a-z][\ -]?\d[a-z]\d"
_IRISH_CODE = r"[ac-fhknprtv-y]\d[\dw]\ ?[\dac-fhknprtv-y]{4}"
_DUTCH_CODE = rf"\d{{4}}\ ?{NOT_GRAMMAR}[a-z]{{2}}"
CODE = rf"""(?:{BRITISH_CODE}|{CANADIAN_CODE}|{_DUTCH_CODE}|\d{{2,5}}-\d{{3,4}}|\d{{3}}\ \d{{2,3}}|\d{{4,6}}
    |{_IRISH_CODE})\b"""

HOME_WORDS = """live living address addr ship ships shipped shipping deliver delivers delivered delivery send post mail
    based located reside m im am re move moved stay staying"""
HOME = r"""(?:\b(?:live|living|based|located|reside|stay|staying|i['’]?m|i\ am|we['’]?re)(?:\ up|\ over|\ out|\ now)?
        \ (?:at|on|in|near)
    | \baddr(?:ess)?(?:\ is|['’]s)?\ ?[:=-]? | \b(?:ship|deliver|send|post|mail|moved?)\w*\ (?:\w+\ ){0,2}to:?)"""
