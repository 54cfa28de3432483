"""The tagger's weights as a file: how far each has moved from the base model, in a byte."""

import json
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from crs.embeddings import BASE_REVISION
from crs.errors import UserError
from crs.recommender.reader.network import Network

BUNDLED = Path(__file__).with_name("weights.safetensors")


def save_weights(network: Network, file: Path) -> None:
    base = Network(network.names).state_dict()
    tensors: dict[str, object] = {}
    for name, weights in network.named_parameters():
        if not weights.requires_grad:
            continue
        moved = weights.detach() - base[name] if name.startswith("encoder.") else weights.detach()
        scale = moved.abs().amax(dim=-1, keepdim=True).clamp(min=1e-9) / 127
        tensors |= {name: (moved / scale).round().to(torch.int8), f"{name}/scale": scale}
    partial = file.with_name(f"{file.name}.partial")
    about = {"base": BASE_REVISION, "concepts": json.dumps(network.names), "taught": json.dumps(sorted(network.taught))}
    partial.write_bytes(save(tensors, about))
    partial.replace(file)


def load_weights(file: Path) -> Network:
    try:
        with safe_open(file, "pt") as stored, torch.no_grad():
            if (stored.metadata() or {})["base"] != BASE_REVISION:
                raise KeyError("base")
            network = Network(json.loads(stored.metadata()["concepts"]))
            network.taught = set(json.loads(stored.metadata().get("taught", "[]")))
            for name, weights in network.named_parameters():
                if weights.requires_grad:
                    moved = stored.get_tensor(name) * stored.get_tensor(f"{name}/scale")
                    weights.copy_(weights + moved if name.startswith("encoder.") else moved)
    except FileNotFoundError as error:
        raise UserError(f"The reader's weights {file} don't exist.") from error
    except (SafetensorError, KeyError, RuntimeError) as error:
        raise UserError(f"{file} wasn't written by this version's `recquest reader train`.") from error
    return network.eval()  # type: ignore[no-any-return]
