"""Fine-tune a Hugging Face model on labelled games: an encoder whole, or a causal model through LoRA."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from crs.errors import UserError
from crs.knowledge.corpus import Labelled
from crs.knowledge.estimate import LEVELS
from crs.knowledge.tuned import CARD, Card, load_classifier, text_of
from crs.store.export.destination import workspace

BATCH = 8
LORA_RANK = 8
RATE, LORA_RATE = 3e-5, 3e-4


@dataclass(frozen=True)
class Recipe:
    base: str
    lora: bool
    epochs: int
    learning_rate: float | None
    max_tokens: int
    seed: int


def _with_lora(model: Any) -> Any:
    try:
        from peft import LoraConfig, get_peft_model
    except ImportError:
        raise UserError("LoRA needs the train extra: pip install 'recquest[train]'") from None
    config = LoraConfig(task_type="SEQ_CLS", r=LORA_RANK, lora_alpha=2 * LORA_RANK, target_modules="all-linear")
    return get_peft_model(model, config)


def _batches(games: Sequence[Labelled], epochs: int) -> list[list[Labelled]]:
    import torch

    orders = (torch.randperm(len(games)) for _ in range(epochs))
    return [[games[at] for at in part.tolist()] for order in orders for part in order.split(BATCH)]


def train(games: Sequence[Labelled], recipe: Recipe, out: Path, progress: Callable[[int, int], None]) -> None:
    """Write a folder that `model:OUT` loads. LoRA's weights are merged in, so using it needs no extra."""
    if out.exists():
        raise UserError(f"{out} exists already. Choose a new folder for the model.")
    out.parent.mkdir(parents=True, exist_ok=True)
    import torch

    torch.manual_seed(recipe.seed)
    tokeniser, model = load_classifier(recipe.base, ignore_mismatched_sizes=True)
    limit = min(recipe.max_tokens, tokeniser.model_max_length)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    model = (_with_lora(model) if recipe.lora else model).to(device).train()
    shares = [sum(game.level == level for game in games) / len(games) for level in LEVELS]
    # Unweighted, a model learns to say intermediate every time.
    loss = torch.nn.CrossEntropyLoss(weight=1 / torch.tensor(shares, device=device))
    batches = _batches(games, recipe.epochs)
    optimiser = torch.optim.AdamW(model.parameters(), lr=recipe.learning_rate or (LORA_RATE if recipe.lora else RATE))
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(batches))
    for step, batch in enumerate(batches, 1):
        texts = [text_of(game.transcript) for game in batch]
        inputs = tokeniser(texts, padding=True, truncation=True, max_length=limit, return_tensors="pt").to(device)
        levels = torch.tensor([LEVELS.index(game.level) for game in batch], device=device)
        loss(model(**inputs).logits, levels).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        progress(step, len(batches))
    card = Card.model_validate(
        {"base": recipe.base, "max_tokens": limit, "shares": shares, "fitted_on": [game.id for game in games]}
    )
    with workspace(out.parent) as parent:
        folder = parent / "model"
        (model.merge_and_unload() if recipe.lora else model).save_pretrained(folder)
        tokeniser.save_pretrained(folder)
        (folder / CARD).write_text(card.model_dump_json(indent=1), encoding="utf-8")
        folder.rename(out)
