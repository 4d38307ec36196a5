"""Scores a run on its own splits and on users' files."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import sqrt
from pathlib import Path
from sys import intern
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whatsit.data.files import Skipped, Split, both, file_records, free_name, usable_rows
from whatsit.data.fingerprints import fingerprint
from whatsit.data.rows import Row, find_pairs, twin_key
from whatsit.paths import read_file
from whatsit.predict import Prediction, predict, predict_swapped
from whatsit.runs.run import Run
from whatsit.text.sentence import Sentence

Z = 1.96  # for a 95% interval
ROWS_AT_ONCE = 4096
Scores = dict[str, Any]  # as `eval --json` prints them; docs/reference.md has the keys
Pairs = list[list[int]]


class Outcome(NamedTuple):
    """All that is kept of a row once it is scored. A file may have millions, so they are packed into an array."""

    right: bool  # choosing between the two options
    weight: float  # the attention on the right option
    attended: bool  # more than on the other
    answered: bool  # with no options given: sure enough to answer
    named: bool  # ... and the answer is right
    nearest: bool  # the right option is the one nearest to the pronoun
    earlier: bool  # the right option stands before the other
    cue: str | None  # the row's own, if the cue-only baseline knows it
    cues: tuple[str, ...]  # the sentence's words that this baseline knows
    cues_before: int  # how many of those stand before the pronoun
    twin_key: int


PACKED = np.dtype([(name, t if t in (bool, int, float) else object) for name, t in Outcome.__annotations__.items()])


def evaluate(run: Run, files: Sequence[Path] = (), full: bool = False) -> Scores:
    given = [(path.stem, score_file(run, path, full)) for path in files]  # first, so that a mistake shows early
    splits = {name: score_split(run, split, full) for name, split in run.splits().items()}
    for stem, scores in given:
        splits[free_name(stem, splits)] = scores
    return {
        "run": str(run.folder),
        "overrides": run.info.overrides,
        "threshold": run.info.threshold,
        "encoder": run.config.model.encoder,
        "parameters": run.parameters(),
        "skipped_in_training": run.info.skipped,
        "splits": splits,
    }


def score_split(run: Run, split: Split, full: bool = False) -> Scores:
    return score_rows(run, zip(split.rows, split.sentences, strict=True), split.skipped, full)


def score_file(run: Run, path: Path, full: bool = False) -> Scores:
    skipped: Skipped = {}
    return score_rows(run, usable_rows(file_records(read_file(path)), str(path), run.reader, skipped), skipped, full)


def score_rows(run: Run, rows: Iterator[tuple[Row, Sentence]], skipped: Skipped, full: bool) -> Scores:
    cue_rule, details = run.cue_rule(), Details(run)
    parts, fingerprints = [], []
    while batch := [*islice(rows, ROWS_AT_ONCE)]:
        some, sentences = zip(*batch, strict=True)
        predictions = predict(run.model, run.vocabulary.cached(sentences), sentences)
        judged = [judge(*each, run.info.threshold, cue_rule) for each in zip(some, predictions, strict=True)]
        parts.append(np.array(judged, PACKED))
        fingerprints.append(b"".join(fingerprint(sentence.text) for sentence in sentences))
        if full:
            details.add(some, predictions, parts[-1]["right"])
        run.reader.splitter.trim_caches()
    outcomes = np.concatenate(parts)
    parts.clear()
    pairs = find_pairs(outcomes["twin_key"])
    right, attended, named = (outcomes[name].tolist() for name in ("right", "attended", "named"))
    scores = {
        "sentences": len(outcomes),
        "pairs": len(pairs),
        **shares(accuracy=right, pair_accuracy=both(right, pairs), attention_pair_accuracy=both(attended, pairs)),
        "attention_on_answer": float(outcomes["weight"].mean()),
        "attention_on_answer_interval": mean_interval(outcomes["weight"]),
        "no_candidates": shares(
            accuracy=named,
            pair_accuracy=both(named, pairs),
            answered=outcomes["answered"],
            right_when_answered=outcomes["named"][outcomes["answered"]],
        ),
        "baselines": baselines(outcomes, pairs, cue_rule),
        "skipped": {reason: len(lines) for reason, lines in skipped.items()},
        "skipped_lines": skipped,
        "trained_on": sum(run.trained_on(fingerprints)),
    }
    return scores | details.scores(right, pairs) if full else scores


def judge(row: Row, prediction: Prediction, threshold: float, cue_rule: dict[str, bool]) -> Outcome:
    sentence, answer = prediction.sentence, int(row.answer != row.option1)
    weights = prediction.candidate_attention()
    answered = prediction.confidence >= threshold
    distances = [min([abs(place - sentence.pronoun) for place in c.places]) for c in sentence.candidates]
    return Outcome(
        right=prediction.best_candidate()[0] == answer,
        weight=weights[answer],
        attended=weights[answer] > weights[1 - answer],
        answered=answered,
        named=answered and prediction.names(answer),
        nearest=distances.index(min(distances)) == answer,
        earlier=sentence.candidates[answer].places[0] < sentence.candidates[1 - answer].places[0],
        cue=row.cue if row.cue in cue_rule else None,
        cues=tuple(map(intern, filter(cue_rule.__contains__, sentence.forms))),
        cues_before=sum(map(cue_rule.__contains__, sentence.forms[: sentence.pronoun])),
        twin_key=twin_key(row),
    )


def baselines(outcomes: NDArray[np.void], pairs: Pairs, cue_rule: dict[str, bool]) -> Scores:
    """What a coin scores, and two rules that understand nothing. They never touch the model's answers."""
    twins = np.full(len(outcomes), -1)
    for first, second in pairs:
        twins[first], twins[second] = second, first
    by_cue, cues = [], outcomes["cues"]
    for twin, own, words, before in zip(twins, outcomes["cue"], cues, outcomes["cues_before"], strict=True):
        # In a file, the cue is what the twin lacks; with no twin, it is somewhere after the pronoun.
        others = cues[twin] if twin >= 0 else words[:before]
        cue = own or next((word for word in words if word not in others), None)
        by_cue.append(cue_rule[cue] if cue else True)
    rules = {"nearest_noun": outcomes["nearest"].tolist(), "cue_only": (outcomes["earlier"] == by_cue).tolist()}
    return {"chance": {"accuracy": 0.5, "pair_accuracy": 0.25 if pairs else None}} | {
        name: shares(accuracy=right, pair_accuracy=both(right, pairs)) for name, right in rules.items()
    }


class Details:
    """What `eval --full` adds, gathered batch by batch."""

    def __init__(self, run: Run):
        self.run = run
        self.changed: list[bool] = []  # whether the answer follows when the options trade their attention
        self.frames: list[str] = []
        self.wordings: list[str] = []
        self.mistakes: list[Scores] = []  # the worst so far

    def add(self, rows: Sequence[Row], predictions: list[Prediction], right: Iterable[bool]) -> None:
        sentences = [each.sentence for each in predictions]
        swapped = predict_swapped(self.run.model, self.run.vocabulary.cached(sentences), sentences)
        for row, prediction, other, is_right in zip(rows, predictions, swapped, right, strict=True):
            chosen, confidence = prediction.best_candidate()
            self.changed.append(chosen != other.best_candidate()[0])
            self.frames.append(intern(row.frame))
            self.wordings.append(intern(row.wording))
            if not is_right:
                self.mistakes.append({"sentence": row.sentence, "answer": row.answer, "confidence": confidence})
        self.mistakes.sort(key=lambda mistake: -mistake["confidence"])
        del self.mistakes[self.run.config.report.mistakes :]

    def scores(self, right: list[bool], pairs: Pairs) -> Scores:
        return shares(swap_changes_answer=self.changed) | {
            "by_frame": grouped(right, pairs, ([self.frames[first]] for first, _ in pairs)),
            "by_wording": grouped(right, pairs, (self.wordings[first].split() for first, _ in pairs)),
            "mistakes": self.mistakes,
        }


def grouped(right: list[bool], pairs: Pairs, labels_of_pairs: Iterable[list[str]]) -> Scores:
    groups: dict[str, Pairs] = {}
    for pair, labels in zip(pairs, labels_of_pairs, strict=True):
        for label in filter(None, labels):
            groups.setdefault(label, []).append(pair)
    return {
        label: {"pairs": len(some), **shares(pair_accuracy=both(right, some))} for label, some in sorted(groups.items())
    }


def shares(**cases: Sequence[bool] | NDArray[np.bool]) -> Scores:
    """Each share and its interval, or None where there are no cases."""
    scores: Scores = {}
    for name, some in cases.items():
        scores[name] = int(np.count_nonzero(some)) / len(some) if len(some) else None
        scores[f"{name}_interval"] = wilson(scores[name], len(some)) if len(some) else None
    return scores


def wilson(share: float, n: int) -> list[float]:
    """Unlike share +- error, this interval stays honest near 0% and 100%."""
    middle, spread = share + Z**2 / (2 * n), Z * sqrt(share * (1 - share) / n + Z**2 / (4 * n**2))
    return [min(max((middle + side * spread) / (1 + Z**2 / n), 0), 1) for side in (-1, 1)]


def mean_interval(values: NDArray[np.float64]) -> list[float]:
    mean, error = float(np.mean(values)), Z * float(np.std(values)) / sqrt(len(values))
    return [max(mean - error, 0), min(mean + error, 1)]
