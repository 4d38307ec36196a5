"""Scores the configs, and rewrites the tables in docs/results.md. It trains whatever has no run yet."""

import argparse
import json
from statistics import median

from lib.doc_tables import ROOT, publish, table

import whatsit

CONFIGS = ("default", "two-layer", "textbook", "multi-head", "word-vectors", "encoder", "encoder-large", "chinese")
GENERATED = ("test", "new_nouns", "new_wordings", "reversed")
YARDSTICK = ("typed", "free", "pronouns")
HEADLINES = [
    (f"The animal didn't cross the street{comma} because it was too {cue}.", noun)
    for comma in (",", "")
    for cue, noun in (("tired", "animal"), ("narrow", "street"), ("wide", "street"))
]


def teaching(model):
    """The shares of typical teaching sentences that it answers rightly, and wrongly. The rest are "unsure"."""
    path = ROOT / "data" / model.run.info.language.name.lower() / "teaching.jsonl"
    rows = [*map(json.loads, path.read_text("utf-8").splitlines())]
    answers = [result.answer for result in model.resolve_all([row["sentence"] for row in rows])]
    right = sum(answer == row["answer"] for answer, row in zip(answers, rows, strict=True))
    return right / len(rows), (len(rows) - right - answers.count(None)) / len(rows)


def configs():
    names = (*GENERATED[:3], *YARDSTICK)
    yield "Config", *(f"`{name}`" for name in names), "Teaching: right", "wrong", "Attention on `test`"
    for name in CONFIGS:
        model = whatsit.load(name)
        splits = model.scores()["splits"]
        shares = [*(splits[n]["pair_accuracy"] for n in names), *teaching(model)]
        yield f"`{name}`", *(f"{share:.0%}" for share in (*shares, splits["test"]["attention_pair_accuracy"]))


def one_seed(name, seed):
    model = whatsit.load(name, f"seed={seed}")
    splits, (right, wrong) = model.scores()["splits"], teaching(model)
    headline = model.run.info.language.headline
    sentences = [*zip(headline.sentences, headline.answers, strict=True)] if name == "chinese" else HEADLINES
    results = model.resolve_all([sentence for sentence, _ in sentences])
    weights = [r.attention[r.words.index(noun)] for r, (_, noun) in zip(results, sentences, strict=True)]
    found = {f"pair accuracy on `{split}`": splits[split]["pair_accuracy"] for split in (*GENERATED, *YARDSTICK)} | {
        "teaching sentences: right": right,
        "teaching sentences: wrong": wrong,
        "`typed` with no candidates: right when it answers": splits["typed"]["no_candidates"]["right_when_answered"],
        "weight on the answer on `test`": splits["test"]["attention_on_answer"],
        "the headline pair: lower weight on the noun": min(weights[:2]),
    }
    if weights[2:]:
        found["six headline sentences: lowest weight on the noun"] = min(weights)
    if len(results[0].layers) > 1:
        on_cue = min(max(head[-2] for head in r.layers[0]) for r in results[:2])
        found["the headline pair: lower weight on the cue, in layer 1's best head"] = on_cue
    return found


def seeds(name, count):
    runs = [one_seed(name, seed) for seed in range(count)]
    yield f"`{name}`, seeds 0 to {count - 1}", "Lowest", "Median", "Highest"
    for measure in runs[0]:
        yield measure, *(f"{summary([run[measure] for run in runs]):.1%}" for summary in (min, median, max))


PARTS = {
    "default": lambda: seeds("default", 10),
    "two-layer": lambda: seeds("two-layer", 10),
    "chinese": lambda: seeds("chinese", 3),
    "configs": configs,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)}; if none, all")
    parts = parser.parse_args().parts
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    for part in parts or PARTS:
        publish("docs/results.md", part, table(*PARTS[part]()))
