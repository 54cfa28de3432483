"""The base model is fetched whole, whichever part of it is loaded first."""

import json
import os
import subprocess
import sys
from pathlib import Path

from huggingface_hub import hf_hub_download

from crs.embeddings import BASE_MODEL, BASE_REVISION


def test_half_a_cache_is_never_used(tmp_path):
    snapshot = tmp_path / f"models--{BASE_MODEL.replace('/', '--')}" / "snapshots" / BASE_REVISION
    snapshot.mkdir(parents=True)
    for name in ("config.json", "model.safetensors"):
        (snapshot / name).symlink_to(Path(hf_hub_download(BASE_MODEL, name, revision=BASE_REVISION)).resolve())
    run = subprocess.run(
        [sys.executable, "-c", "from bot.cli import main; main()", "chat"],
        input=json.dumps({"game": "g", "domain": "laptop", "text": "something light"}),
        env=os.environ | {"HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1", "XDG_CACHE_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert "isn't cached" in run.stdout + run.stderr and "Traceback" not in run.stderr
