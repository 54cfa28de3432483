"""The words for amounts, units and currencies that need no entry in a schema."""


def _by_word(names: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in names.items() for word in words.split()}


MULTIPLIERS = {
    "k": 1e3,
    "grand": 1e3,
    "thousand": 1e3,
    "hundred": 100.0,
    "lakh": 1e5,
    "lakhs": 1e5,
    "crore": 1e7,
    "million": 1e6,
}
CURRENCIES = _by_word(
    {
        "USD": "$ usd dollar dollars buck bucks",
        "GBP": "£ gbp quid pound pounds sterling",
        "EUR": "€ eur euro euros",
        "INR": "₹ inr rs rupee rupees",
        "JPY": "¥ jpy yen",
        "CAD": "cad",
        "AUD": "aud",
        "CHF": "chf francs",
        "PLN": "pln zł zloty",
        "ZAR": "zar rand",
        "other": "kr kroner pesos",
    }
)
UNITS = _by_word(
    {
        "g": "g gr gram grams grammes",
        "kg": "kg kgs kilo kilos kilogram kilograms",
        "lb": "lb lbs pound pounds",
        "stone": "stone",
        "oz": "oz ounce ounces",
        "inch": "inch inches incher in",
        "mm": "mm millimetre millimetres millimeter millimeters mil",
        "cm": "cm centimetres centimeters",
        "m": "m metre metres meter meters",
        "ft": "ft foot feet",
        "km": "km kms kilometre kilometres kilometer kilometers",
        "mile": "mi mile miles",
        "second": "sec secs second seconds",
        "minute": "min mins minute minutes",
        "hour": "h hr hrs hour hours",
        "day": "day days",
        "week": "wk wks week weeks",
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
    }
)
