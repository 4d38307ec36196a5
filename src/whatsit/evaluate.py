"""Scores a run on its own splits and on users' files."""

from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from whatsit.data.files import Row, Split, both, free_name, read_sentences
from whatsit.data.fingerprints import fingerprint
from whatsit.predict import Prediction, predict, predict_swapped
from whatsit.runs.run import Run

Z = 1.96  # for a 95% interval
Scores = dict[str, Any]  # as `eval --json` prints them; docs/reference.md has the keys
Pairs = list[list[int]]


class Outcome(NamedTuple):
    row: Row
    right: bool  # choosing between the two options
    confidence: float
    weight: float  # the attention on the right option
    attended: bool  # more than on the other
    answered: bool  # with no options given: sure enough to answer
    named: bool  # ... and the answer is right


def evaluate(run: Run, files: Sequence[Path] = (), full: bool = False) -> Scores:
    given = [(path.stem, read_sentences(path, run.reader)) for path in files]
    splits = run.splits()
    for stem, split in given:
        splits[free_name(stem, splits)] = split
    return {
        "run": str(run.folder),
        "overrides": run.info.overrides,
        "threshold": run.info.threshold,
        "skipped_in_training": run.info.skipped,
        "splits": {name: score_split(run, split, full) for name, split in splits.items()},
    }


def score_split(run: Run, split: Split, full: bool = False) -> Scores:
    predictions = predict(run.model, run.vocabulary, split.sentences)
    outcomes = [judge(*each, run.info.threshold) for each in zip(split.rows, predictions, split.answers(), strict=True)]
    pairs = split.pairs()
    right, weights = [o.right for o in outcomes], [o.weight for o in outcomes]
    answered, named = [o.answered for o in outcomes], [o.named for o in outcomes]
    scores = {
        "sentences": len(outcomes),
        "pairs": len(pairs),
        **shares(
            accuracy=right,
            pair_accuracy=both(right, pairs),
            attention_pair_accuracy=both([o.attended for o in outcomes], pairs),
        ),
        "attention_on_answer": float(np.mean(weights)),
        "attention_on_answer_interval": mean_interval(weights),
        "no_candidates": shares(
            accuracy=named,
            pair_accuracy=both(named, pairs),
            answered=answered,
            right_when_answered=[o.named for o in outcomes if o.answered],
        ),
        "baselines": baselines(split, pairs, run.cue_rule()),
        "skipped": {reason: len(lines) for reason, lines in split.skipped.items()},
        "skipped_lines": split.skipped,
        "trained_on": sum(run.trained_on([fingerprint(sentence.text) for sentence in split.sentences])),
    }
    if full:
        swapped = predict_swapped(run.model, run.vocabulary, split.sentences)
        changed = [a.best_candidate()[0] != b.best_candidate()[0] for a, b in zip(predictions, swapped, strict=True)]
        worst = sorted((o for o in outcomes if not o.right), key=lambda o: -o.confidence)
        scores |= shares(swap_changes_answer=changed) | {
            "by_frame": grouped(right, pairs, [[row.frame] if row.frame else [] for row in split.rows]),
            "by_wording": grouped(right, pairs, [row.wording.split() for row in split.rows]),
            "mistakes": [
                {"sentence": o.row.sentence, "answer": o.row.answer, "confidence": o.confidence}
                for o in worst[: run.config.report.mistakes]
            ],
        }
    return scores


def judge(row: Row, prediction: Prediction, answer: int, threshold: float) -> Outcome:
    chosen, confidence = prediction.best_candidate()
    weights = prediction.candidate_attention()
    answered = prediction.confidence >= threshold
    named = answered and prediction.names(answer)
    return Outcome(
        row, chosen == answer, confidence, weights[answer], weights[answer] > weights[1 - answer], answered, named
    )


def baselines(split: Split, pairs: Pairs, cue_rule: dict[str, bool]) -> Scores:
    """What a coin scores, and two rules that understand nothing. They never touch the model's answers."""
    twins = {i: j for pair in pairs for i, j in (pair, pair[::-1])}
    nearest, by_cue = [], []
    for i, (sentence, answer) in enumerate(zip(split.sentences, split.answers(), strict=True)):
        distances = [min(abs(place - sentence.pronoun) for place in c.places) for c in sentence.candidates]
        nearest.append(distances.index(min(distances)) == answer)
        # In a file, the cue is what the twin lacks; with no twin, it is somewhere after the pronoun.
        twin = split.sentences[twins[i]].forms if i in twins else sentence.forms[: sentence.pronoun]
        cues = [split.rows[i].cue, *(form for form in sentence.forms if form not in twin)]
        says_earlier = next((cue_rule[cue] for cue in cues if cue in cue_rule), True)
        is_earlier = sentence.candidates[answer].places[0] < sentence.candidates[1 - answer].places[0]
        by_cue.append(says_earlier == is_earlier)
    rules = {"nearest_noun": nearest, "cue_only": by_cue}
    return {"chance": {"accuracy": 0.5, "pair_accuracy": 0.25 if pairs else None}} | {
        name: shares(accuracy=right, pair_accuracy=both(right, pairs)) for name, right in rules.items()
    }


def grouped(right: list[bool], pairs: Pairs, labels: list[list[str]]) -> Scores:
    groups: dict[str, Pairs] = {}
    for pair in pairs:
        for label in labels[pair[0]]:
            groups.setdefault(label, []).append(pair)
    return {
        label: {"pairs": len(some), **shares(pair_accuracy=both(right, some))} for label, some in sorted(groups.items())
    }


def shares(**cases: Sequence[bool]) -> Scores:
    """Each share and its interval, or None where there are no cases."""
    scores: Scores = {}
    for name, some in cases.items():
        scores[name] = sum(some) / len(some) if some else None
        scores[f"{name}_interval"] = wilson(scores[name], len(some)) if some else None
    return scores


def wilson(share: float, n: int) -> list[float]:
    """Unlike share +- error, this interval stays honest near 0% and 100%."""
    middle, spread = share + Z**2 / (2 * n), Z * sqrt(share * (1 - share) / n + Z**2 / (4 * n**2))
    return [min(max((middle + side * spread) / (1 + Z**2 / n), 0), 1) for side in (-1, 1)]


def mean_interval(values: list[float]) -> list[float]:
    mean, error = float(np.mean(values)), Z * float(np.std(values)) / sqrt(len(values))
    return [max(mean - error, 0), min(mean + error, 1)]
