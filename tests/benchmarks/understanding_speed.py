"""Processor time that the local engine takes to start and to read a message, with no vector remembered."""

import argparse
import json
import time

import numpy as np

from crs.catalog.load import Library
from crs.embeddings import shared_embedder
from crs.recommender.domain import Domain
from crs.recommender.local.reader import Reader
from crs.recommender.types import Conversation
from crs.settings import Settings
from tests.benchmarks.hard_cases import OPENINGS, cases_in


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return round(1000 * (time.process_time() - start), 1)


def measure():
    library, embedder = Library(), shared_embedder(Settings().embedding_model)
    domains = {name: Domain(library[name], embedder) for name in OPENINGS}
    readers = {name: Reader(domain) for name, domain in domains.items()}  # this fills the cache of vectors on disk
    readers["laptop"].read("under 2 kg", Conversation())
    start_up = max(milliseconds(Reader, domain) for domain in domains.values())

    def read(name, text):
        shown = [item.id for item in library[name].items[:2]]
        return milliseconds(readers[name].read, text, Conversation(shown=shown, current=shown[-1]))

    cases = [case for batch in ("plain", "wordy") for case in cases_in(batch)]
    texts = [(case.domain, case.line.split(" => ")[0].split(" // ")[-1].removeprefix("^")) for case in cases]
    times = [read(name, text) for name, text in texts]
    # Their case is swapped, so that their clauses aren't remembered.
    long = [text for name, text in texts if name != "laptop"]
    return {
        "start_up_ms": start_up,
        "messages": len(times),
        "median_ms": round(float(np.median(times)), 1),
        "p95_ms": round(float(np.percentile(times, 95)), 1),
        "500_characters_ms": read("laptop", ". ".join(long[::-1]).swapcase()[:500]),
        "2000_characters_ms": read("laptop", ". ".join(long).swapcase()[:2000]),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    print(json.dumps(measure(), indent=None if parser.parse_args().json else 2))
