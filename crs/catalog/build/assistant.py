"""Model calls at build time. Each answer is kept on disk, so a repeated build pays only for what is missing."""

import asyncio
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from crs.catalog.build.job import Progress
from crs.errors import UserError
from crs.llm import Model, ModelError, Usage

M = TypeVar("M", bound=BaseModel)

AT_ONCE = 4
SECONDS = 180.0
TOKENS = 6_000


class Assistant:
    def __init__(self, model: Model, cache: Path, progress: Progress) -> None:
        self.usage = Usage()
        self.unanswered = 0
        self._model, self._cache, self._progress = model, cache, progress

    async def _one(self, system: str, user: str, shape: type[M]) -> M | None:
        settings = self._model.settings
        question = json.dumps([settings.openai_base_url, settings.model, system, user, shape.model_json_schema()])
        file = self._cache / f"{hashlib.sha256(question.encode()).hexdigest()[:32]}.json"
        try:
            return shape.model_validate_json(file.read_bytes())
        except (FileNotFoundError, ValidationError):  # not asked yet, or cut short while it was written
            pass
        try:
            answer = await self._model.structured(system, user, shape, limit=TOKENS, usage=self.usage, seconds=SECONDS)
        except ModelError as error:
            if error.reason != "invalid answer":
                raise UserError(
                    f"{error} Nothing was written. Run the command again to go on from here, or add --no-llm."
                ) from None
            self.unanswered += 1
            return None
        self._cache.mkdir(parents=True, exist_ok=True)
        file.write_text(answer.model_dump_json(), encoding="utf-8")
        return answer

    async def ask(self, stage: str, system: str, questions: Sequence[str], shape: type[M]) -> list[M | None]:
        """An answer a question, or None where the model gave no usable one. A server that fails stops the build."""
        answers: list[M | None] = []
        for start in range(0, len(questions), AT_ONCE):
            self._progress(stage, start, len(questions))
            calls = (self._one(system, question, shape) for question in questions[start : start + AT_ONCE])
            for answer in await asyncio.gather(*calls, return_exceptions=True):  # so that the good ones are kept
                if isinstance(answer, BaseException):
                    raise answer
                answers.append(answer)
        self._progress(stage, len(questions), len(questions))
        return answers
