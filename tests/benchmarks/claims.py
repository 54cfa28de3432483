"""How well a model's replies are checked.

Each line of planted.jsonl is a real prompt with two model-written answers: one true, one with a planted falsehood.
"""

import json
from pathlib import Path
from statistics import fmean

from crs.catalog.load import Library
from crs.embeddings import BASE_MODEL, shared_embedder
from crs.recommender.conversation import Conversation
from crs.recommender.domain import Domain
from crs.recommender.remote.checking import claims_in
from crs.recommender.remote.claims import split


def measure(library):
    domains = {name: Domain(library[name], shared_embedder(BASE_MODEL)) for name in library.folders}
    cases = [json.loads(line) for line in Path(__file__).with_name("planted.jsonl").read_text("utf-8").splitlines()]

    def passes(case, answer):
        conversation = Conversation(shown=case["shown"], current=case["current"])
        return all(claim.true for claim in claims_in(domains[case["domain"]], conversation, answer, case["prompt"]))

    return {
        "true_passed": fmean(passes(case, case["true"]) for case in cases),
        "false_caught": fmean(not passes(case, case["false"]) for case in cases),
        "false_caught_without_its_list": fmean(not passes(case, split(case["false"])[0]) for case in cases),
    }


if __name__ == "__main__":
    print(json.dumps(measure(Library()), indent=2))
