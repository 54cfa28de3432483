"""An estimator of your own. Copy this file beside study.toml, and set estimator = "estimator:LongWords" there."""

from crs.knowledge.estimate import Level, Transcript


def long_words(transcript: Transcript) -> int:
    typed = " ".join(exchange.typed for exchange in transcript.exchanges)
    return len({word for word in typed.lower().split() if len(word) >= 8})


class LongWords:
    """Takes a player who uses more long words to know more."""

    low, high = 2, 12

    def estimate(self, transcript: Transcript) -> Level:
        count = long_words(transcript)
        return "novice" if count <= self.low else "expert" if count >= self.high else "intermediate"

    def fit(self, transcripts: list[Transcript], levels: list[Level]) -> None:
        """Optional. `recquest estimator evaluate` calls it with the training games of each fold."""
        counts = sorted(map(long_words, transcripts))
        self.low, self.high = counts[levels.count("novice")], counts[-levels.count("expert")]
