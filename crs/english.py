"""Facts about single English words."""

import re
from functools import lru_cache

from wordfreq import zipf_frequency


@lru_cache(50_000)
def stem(word: str) -> str:
    """Enough of a word to match its plural and its verb forms."""
    for ending, left in (("ies", "y"), ("ing", ""), ("ed", ""), ("es", ""), ("s", "")):
        if word.endswith(ending) and len(word) - len(ending) >= 3 and not word.endswith("ss"):
            word = word.removesuffix(ending) + left
            break
    return re.sub(r"(?<=...)e$|(?<=([bdgmnprt]))\1$", "", word)


@lru_cache(50_000)
def frequency(word: str) -> float:
    """On the Zipf scale, where 3 is once in a million words and 6 once in a thousand."""
    return float(zipf_frequency(word, "en"))
