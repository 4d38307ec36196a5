"""Scores whatsit's configs, BERT-base and RoBERTa-base on the same pairs, and rewrites docs/results.md's table.

Needs the extra `peers`. The typed pairs are always scored; each --data file adds a column.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from doc_tables import ROOT, publish, table
from transformers import AutoModelForMaskedLM, AutoTokenizer

import whatsit
from whatsit.data.files import read_file
from whatsit.evaluate import both, score_split, shares
from whatsit.text.tokenizer import split as split_words

PEERS = {"BERT-base": "google-bert/bert-base-uncased", "RoBERTa-base": "FacebookAI/roberta-base"}


def cell(scores):
    low, high = scores["pair_accuracy_interval"]
    return f"{scores['pair_accuracy']:.0%} ({low * 100:.0f}-{high * 100:.0f})"


def peer_cell(chose_second, split):
    right = [int(second) == answer for second, answer in zip(chose_second, split.answers(), strict=True)]
    return cell(shares(pair_accuracy=both(right, split.pairs())))


class Peer:
    def __init__(self, name, reader):
        self.tokenizer, self.reader = AutoTokenizer.from_pretrained(name), reader
        self.model = AutoModelForMaskedLM.from_pretrained(name, attn_implementation="eager")

    def spans(self, sentence):
        return [span for _, span in split_words(self.reader.tokenizer, sentence.text)]

    def batches(self, texts, spans):
        """Encoded texts, and for each a mask of the tokens inside each of its groups of character spans."""
        for at in range(0, len(texts), 32):
            batch = self.tokenizer(texts[at : at + 32], padding=True, return_offsets_mapping=True, return_tensors="pt")
            masks = [
                [sum((ends[:, 0] < end) & (ends[:, 1] > start) for start, end in group) > 0 for group in groups]
                for ends, groups in zip(batch.pop("offset_mapping"), spans[at : at + 32], strict=True)
            ]
            yield batch, torch.stack([torch.stack(row) for row in masks])

    def masked_word(self, split):
        """Writes "the OPTION" for the pronoun, masks the option, and prefers the higher mean log probability."""
        texts, spans, scores = [], [], []
        for sentence in split.sentences:
            start, end = self.spans(sentence)[sentence.pronoun]
            for candidate in sentence.candidates:
                before = sentence.text[:start] + ("The " if sentence.text[start].isupper() else "the ")
                option = candidate.text.removeprefix("The ").removeprefix("the ")
                texts.append(before + option + sentence.text[end:])
                spans.append([[(len(before), len(before) + len(option))]])
        for batch, masks in self.batches(texts, spans):
            ids, hidden = batch["input_ids"], masks[:, 0]
            batch["input_ids"] = ids.masked_fill(hidden, self.tokenizer.mask_token_id)
            for logits, row, mask in zip(self.model(**batch).logits, ids, hidden, strict=True):
                scores.append(logits[mask].log_softmax(1).gather(1, row[mask, None]).mean().item())
        return np.reshape(scores, (-1, 2)).argmax(1)

    def heads(self, split):
        """For each sentence and each of the 144 heads: does the pronoun attend more to the second option?"""
        spans = []
        for sentence in split.sentences:
            words = self.spans(sentence)
            spans.append([[words[sentence.pronoun]], *([words[i] for i in c.places] for c in sentence.candidates)])
        choices = []
        for batch, masks in self.batches([sentence.text for sentence in split.sentences], spans):
            patterns = torch.cat(self.model.base_model(**batch, output_attentions=True).attentions, 1)
            weights = torch.einsum("bi,bhij,boj->bho", masks[:, 0].float(), patterns, masks[:, 1:].float())
            choices.append(weights.argmax(2))
        return torch.cat(choices).numpy()


@torch.no_grad()
def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", action="append", type=Path, default=[], metavar="FILE")
    parser.add_argument("--extra", type=Path, help="WinoGrande's training file, in place of the hub's")
    args = parser.parse_args()

    runs = {name: whatsit.load(name).run for name in ("default", "word-vectors")}
    runs["winogrande"] = whatsit.load("winogrande", *[f"data.extra={args.extra}"] * bool(args.extra)).run
    reader = runs["default"].reader
    splits = {path.stem: read_file(path, reader) for path in (ROOT / "data/english/typed.jsonl", *args.data)}
    rows = [("Pair accuracy", *(f"{name}, {len(split.pairs())} pairs" for name, split in splits.items()))]

    scores = {name: [score_split(run, split) for split in splits.values()] for name, run in runs.items()}
    for name, columns in scores.items():
        seen = [f", {column['trained_on']} rows trained on" * bool(column["trained_on"]) for column in columns]
        rows.append((f"whatsit `{name}`", *(cell(column) + note for column, note in zip(columns, seen, strict=True))))
    rows.append(("cue only", *(cell(column["baselines"]["cue_only"]) for column in scores["default"])))

    tuning = read_file(ROOT / "data/english/typed_tuning.jsonl", reader)
    for label, name in PEERS.items():
        peer = Peer(name, reader)
        rows.append(
            (f"{label}, masked word", *(peer_cell(peer.masked_word(split), split) for split in splits.values()))
        )
        right = peer.heads(tuning) == np.array(tuning.answers())[:, None]
        best = right[np.array(tuning.pairs())].all(1).mean(0).argmax()
        rows.append(
            (f"{label}, best head", *(peer_cell(peer.heads(split)[:, best], split) for split in splits.values()))
        )
    publish("docs/results.md", "compare", table(*rows))


if __name__ == "__main__":
    main()
