"""Scores whatsit's configs, BERT-base and RoBERTa-base on the same pairs, and rewrites docs/results.md's table.

Needs the extra `peers`. The close and free pairs are always scored; each --data file adds a column.
"""

import argparse
import re
from pathlib import Path

from lib.doc_tables import ROOT, publish, table

import whatsit

CONFIGS = ("default", "two-layer", "word-vectors", "winogrande", "encoder", "encoder-large")
PEERS = {"BERT-base": "google-bert/bert-base-uncased", "RoBERTa-base": "FacebookAI/roberta-base"}
ENGLISH = ROOT / "data/english"


def cell(scores):
    low, high = scores["pair_accuracy_interval"]
    seen = f", {scores['trained_on']} rows trained on" if scores.get("trained_on") else ""
    return f"{scores['pair_accuracy']:.0%} ({low * 100:.0f}-{high * 100:.0f}){seen}"


def peer_rows(splits, tuning):
    import numpy as np
    from lib.masked_peer import Peer

    from whatsit.data.files import both
    from whatsit.evaluate import shares

    def peer_cell(chose_second, split):
        right = [int(second) == answer for second, answer in zip(chose_second, split.answers(), strict=True)]
        return cell(shares(pair_accuracy=both(right, split.pairs())))

    for label, name in PEERS.items():
        peer = Peer(name)
        yield f"{label}, masked word", *(peer_cell(peer.masked_word(split), split) for split in splits)
        right = peer.heads(tuning) == np.array(tuning.answers())[:, None]
        best = right[np.array(tuning.pairs())].all(1).mean(0).argmax()
        yield f"{label}, best head", *(peer_cell(peer.heads(split)[:, best], split) for split in splits)


def main(args):
    from whatsit.data.files import read_sentences
    from whatsit.evaluate import score_split

    paths = [ENGLISH / "typed.jsonl", ENGLISH / "free.jsonl", *args.data]
    scores = {}
    for name in CONFIGS:
        run = whatsit.load(name, *[f"data.extra={args.extra}"] * bool(args.extra and name == "winogrande")).run
        scores[name] = {path.stem: score_split(run, read_sentences(path, run.reader)) for path in paths}
    default = scores["default"]
    rows = [("Pair accuracy", *(f"{name}, {column['pairs']} pairs" for name, column in default.items()))]
    rows += [(f"whatsit `{name}`", *map(cell, columns.values())) for name, columns in scores.items()]
    rows.append(("cue only", *(cell(column["baselines"]["cue_only"]) for column in default.values())))
    tuning, *splits = (read_sentences(path, run.reader) for path in (ENGLISH / "typed_tuning.jsonl", *paths))
    publish("docs/results.md", "compare", table(*rows, *peer_rows(splits, tuning)))

    if human := default.get("too_adj"):  # the lesson page quotes this one figure
        page = ENGLISH / "lesson.yaml"
        figures = ", ".join(
            f"{key}: {round(human[key], 3)}" for key in ("pairs", "pair_accuracy", "attention_pair_accuracy")
        )
        page.write_text(re.sub(r"(?m)^human: .*", f"human: {{{figures}}}", page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", action="append", type=Path, default=[], metavar="FILE")
    parser.add_argument("--extra", type=Path, help="WinoGrande's training file, in place of the hub's")
    main(parser.parse_args())
