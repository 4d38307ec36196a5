"""Scores each offline config, and the default over ten seeds, and rewrites those tables in docs/results.md."""

from statistics import median

from doc_tables import publish, table

import whatsit
from whatsit.evaluate import evaluate

SPLITS = ("test", "new_nouns", "new_wordings", "reversed", "typed")
HEADLINES = [
    (f"The animal didn't cross the street{comma} because it was too {cue}.", noun)
    for cue, noun in (("tired", "animal"), ("narrow", "street"), ("wide", "street"))
    for comma in (",", "")
]


def configs():
    yield "Config", *(f"`{name}`" for name in SPLITS), "Attention pair accuracy on `test`"
    for name in ("default", "chinese", "textbook", "multi-head"):
        splits = evaluate(whatsit.load(name).run)["splits"]
        shares = [*(splits[split]["pair_accuracy"] for split in SPLITS), splits["test"]["attention_pair_accuracy"]]
        yield f"`{name}`", *(f"{share:.1%}" for share in shares)


def one_seed(seed):
    model = whatsit.load("default", f"seed={seed}")
    splits = evaluate(model.run)["splits"]
    results = [(model.resolve(sentence), noun) for sentence, noun in HEADLINES]
    free = splits["typed"]["no_candidates"]
    return {f"pair accuracy on `{name}`": splits[name]["pair_accuracy"] for name in SPLITS} | {
        "`typed` with no candidates: pair accuracy": free["pair_accuracy"],
        "`typed` with no candidates: right when it answers": free["right_when_answered"],
        "weight on the answer on `test`": splits["test"]["attention_on_answer"],
        "six headline sentences: answered rightly": sum(r.answer == noun for r, noun in results) / len(results),
        "six headline sentences: lowest weight on the noun": min(
            r.attention[r.words.index(noun)] for r, noun in results
        ),
    }


def seeds():
    runs = [one_seed(seed) for seed in range(10)]
    yield "`default`, seeds 0 to 9", "Lowest", "Median", "Highest"
    for name in runs[0]:
        yield name, *(f"{summary([run[name] for run in runs]):.1%}" for summary in (min, median, max))


if __name__ == "__main__":
    publish("docs/results.md", "configs", table(*configs()))
    publish("docs/results.md", "seeds", table(*seeds()))
