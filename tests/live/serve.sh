#!/usr/bin/env bash
# Runs tests/live against llama.cpp on loopback: serve.sh [FOLDER [PYTEST ARGUMENTS]]
# FOLDER (default .llama) keeps the program, the model and the server's log between runs.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
python=$root/.venv/bin/python
mkdir -p "${1:-$root/.llama}"
folder=$(cd "${1:-$root/.llama}" && pwd)
shift || true
PATH=$PATH:$folder/bin:$folder/env/bin

fail() {
    echo "$1" >&2
    exit 1
}

model=${RECQUEST_TEST_GGUF:-$folder/model.gguf}
if [[ ! -f $model ]]; then
    [[ -z ${RECQUEST_TEST_GGUF:-} ]] || fail "RECQUEST_TEST_GGUF names no file: $model"
    [[ -f ${RECQUEST_TEST_GGUF_TOOL:-} ]] || fail "The live tests need SmolLM2-135M-Instruct: set RECQUEST_TEST_GGUF \
to a GGUF file of it, or RECQUEST_TEST_GGUF_TOOL to a Python script that writes one to the path it is given."
fi

if ! command -v llama-server >/dev/null; then
    command -v micromamba >/dev/null || fail "The live tests need llama-server on PATH, or micromamba to install it."
    micromamba create --yes --quiet --prefix "$folder/env" --channel conda-forge 'llama.cpp=*=cpu*'
fi

if [[ ! -f $model ]]; then
    "$python" "$RECQUEST_TEST_GGUF_TOOL" "$folder/full.gguf"
    llama-quantize "$folder/full.gguf" "$folder/partial.gguf" Q8_0 >"$folder/quantize.log" 2>&1 ||
        fail "llama-quantize failed: see $folder/quantize.log"
    mv "$folder/partial.gguf" "$model"
    rm "$folder/full.gguf"
fi

port=$("$python" -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
# Two slots, so that each of a turn's two prompts keeps its fixed part cached.
llama-server --model "$model" --host 127.0.0.1 --port "$port" --ctx-size 8192 --parallel 2 --threads 1 --seed 1 \
    >"$folder/server.log" 2>&1 &
server=$!
trap 'kill "$server" 2>/dev/null && wait "$server" || true' EXIT

tries=0
until "$python" -c "import urllib.request as u; u.urlopen('http://127.0.0.1:$port/health', timeout=2)" 2>/dev/null; do
    kill -0 "$server" 2>/dev/null && ((++tries < 120)) || fail "llama-server didn't start: see $folder/server.log"
    sleep 0.5
done

cd "$root"
RECQUEST_TEST_MODEL_PORT=$port "$python" -m pytest -m live -rP tests/live "$@"
