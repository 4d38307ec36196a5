"""A masked language model, not fine-tuned, as a peer for compare.py."""

import numpy as np
import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer

from whatsit.text.sentence import spans as word_spans


class Peer:
    def __init__(self, name):
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model = AutoModelForMaskedLM.from_pretrained(name, attn_implementation="eager").requires_grad_(False)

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
            start, end = word_spans(sentence.text, sentence.words)[sentence.pronoun]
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
            words = word_spans(sentence.text, sentence.words)
            spans.append([[words[sentence.pronoun]], *([words[i] for i in c.places] for c in sentence.candidates)])
        choices = []
        for batch, masks in self.batches([sentence.text for sentence in split.sentences], spans):
            patterns = torch.cat(self.model.base_model(**batch, output_attentions=True).attentions, 1)
            weights = torch.einsum("bi,bhij,boj->bho", masks[:, 0].float(), patterns, masks[:, 1:].float())
            choices.append(weights.argmax(2))
        return torch.cat(choices).numpy()
