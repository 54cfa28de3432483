"""A model from `estimator train`, used as a method."""

import asyncio
import threading
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from crs.errors import UserError
from crs.knowledge.estimate import LEVELS, Estimate, Transcript, estimate_of
from crs.limits import read_bytes

CARD = "recquest.json"


class Card(BaseModel):
    """What is saved beside the Hugging Face files."""

    base: str
    max_tokens: int
    shares: tuple[float, float, float]  # of the levels in the training games
    fitted_on: list[str]


def text_of(transcript: Transcript) -> str:
    return "\n".join(
        [f"{transcript.domain.replace('_', ' ')}:", *filter(None, (t.typed for t in transcript.exchanges))]
    )


def load_classifier(name: str, **options: object) -> tuple[Any, Any]:
    """A tokeniser and a three-way classifier. Encoders and causal models load alike."""
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer
    from transformers.utils import logging

    logging.disable_progress_bar()
    logging.set_verbosity_error()  # it would warn that the head, which is about to be trained, is new
    try:
        tokeniser = AutoTokenizer.from_pretrained(name)
        model = AutoModelForSequenceClassification.from_pretrained(
            name, num_labels=len(LEVELS), dtype=torch.float32, **options
        )
    except (OSError, ValueError) as error:
        raise UserError(f"The model {name} can't be loaded: {str(error).splitlines()[0]}") from error
    tokeniser.pad_token = tokeniser.pad_token or tokeniser.eos_token
    model.config.pad_token_id = tokeniser.pad_token_id
    return tokeniser, model


class Tuned:
    def __init__(self, name: str, folder: Path) -> None:
        try:
            self.card = Card.model_validate_json(read_bytes(folder / CARD))
        except (OSError, ValidationError):
            raise UserError(f"{folder} is not a folder that `recquest estimator train` wrote.") from None
        self.name = name
        self._folder = folder
        self._loaded: tuple[Any, Any] | None = None
        self._lock = threading.Lock()

    def _classify(self, transcript: Transcript) -> Estimate:
        import torch

        with self._lock, torch.inference_mode():
            tokeniser, model = self._loaded = self._loaded or load_classifier(str(self._folder))
            inputs = tokeniser(
                text_of(transcript), truncation=True, max_length=self.card.max_tokens, return_tensors="pt"
            )
            logits = model(**inputs).logits[0].double()
        # Training weighs the levels equally, which suits the level. The probabilities get their shares back.
        probabilities = (logits + torch.tensor(self.card.shares).log()).softmax(0)
        return estimate_of(LEVELS[int(logits.argmax())], probabilities.tolist())

    async def estimate(self, transcript: Transcript, previous: Estimate | None = None) -> Estimate:
        return await asyncio.to_thread(self._classify, transcript)
