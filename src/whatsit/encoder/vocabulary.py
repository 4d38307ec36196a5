"""With an encoder, a word has no vector of its own. The model takes its hidden state in this sentence."""

from collections.abc import Container, Iterable, Sequence
from copy import copy
from typing import Self

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from whatsit.context.encoder import Passage
from whatsit.data.examples import Examples
from whatsit.encoder.cache import cached_states
from whatsit.encoder.files import EncoderFiles
from whatsit.encoder.frozen import load_encoder
from whatsit.errors import WhatsitError
from whatsit.grammar.write import NO_MARKS
from whatsit.text.sentence import Reader, Sentence, spans
from whatsit.text.vocabulary import Vocabulary

SAMPLE = 20_000  # training words, about, whose mean and spread are taken


class EncoderVocabulary(Vocabulary):
    """Words come as (sentences, words, the encoder's width)."""

    def __init__(self, reader: Reader, files: EncoderFiles, layer: int | None):
        super().__init__(reader.splitter.tokenizer)
        encoder = load_encoder(files)
        self.reader, self.files, layers = reader, files, encoder.layers
        self.width, self.size, self.gap = encoder.width, encoder.size, encoder.gap
        self.layer = layers if layer is None else layer
        if self.layer > layers:
            raise WhatsitError(
                f"model.encoder_layer is {layer}, but {files.source} has {layers} layers. Choose from 0 to {layers}."
            )
        self.known: dict[Passage, Tensor] = {}
        self.training = torch.empty(0)  # a row of 0s for padding, then a row for each word of each training sentence

    def unknown(self, sentence: Sentence) -> list[int]:
        return []

    def without(self, sentence: Sentence, places: Container[int]) -> Sentence:
        """The words go before the encoder reads the text. Afterwards they would be in every other word's state."""
        text, words = sentence.text, [*sentence.words]
        for i, (start, end) in reversed([*enumerate(spans(text, words))]):
            if i in places:
                text, words[i] = text[:start] + self.gap + text[end:], self.gap
        return super().without(sentence, places)._replace(text=text, words=words)

    def encode(self, sentences: Sequence[Sentence]) -> Tensor:
        passages, states = [*map(passage_of, sentences)], self.known
        if new := [passage for passage in passages if passage not in states]:
            fresh = load_encoder(self.files).states(new, [self.layer])
            states = states | {passage: own[0] for passage, own in zip(new, fresh, strict=True)}
        return pad_sequence([states[passage].float() for passage in passages], batch_first=True)

    def cached(self, sentences: Sequence[Sentence]) -> Self:
        ready = copy(self)
        ready.known = self.look_up([[*map(passage_of, sentences)]])
        return ready

    def look_up(self, groups: Sequence[Sequence[Passage]]) -> dict[Passage, Tensor]:
        return cached_states(self.files, self.layer, groups)

    def encode_examples(self, examples: dict[str, Examples], texts: dict[str, Iterable[str]]) -> dict[str, Examples]:
        """Numbers every word of every training sentence anew, so that `for_training` can look its state up."""
        groups = [self.training_passages(some, texts[name]) for name, some in examples.items()]
        known = self.look_up(groups)
        states = [known[passage] for group in groups for passage in group]
        self.training = torch.cat([torch.zeros_like(states[0][:1]), *states])
        numbered, before = {}, 0
        for name, some in examples.items():
            real = some.words > 0
            numbered[name] = some._replace(words=(before + real.flatten().cumsum(0).view_as(real)) * real)
            before += int(real.sum())
        return numbered

    def training_passages(self, examples: Examples, texts: Iterable[str]) -> list[Passage]:
        """Examples have only their words' forms, so these are found in the text in its normal form."""
        forms, passages = self.forms(), []
        for marked, ids in zip(texts, examples.words.tolist(), strict=True):
            typed = marked.translate(NO_MARKS)
            normal = self.reader.splitter.form(typed)
            text = typed if len(typed) == len(normal) else normal  # they differ where "does n't" has been joined
            passages.append(Passage(text, tuple(spans(normal, [forms[i] for i in ids if i]))))
        return passages

    def for_training(self, ids: Tensor) -> Tensor:
        return F.embedding(ids, self.training).float()

    def mean_and_spread(self) -> Tensor:
        """(2, the encoder's width), over the training words. Runs store it at half precision."""
        spread, mean = torch.std_mean(self.training[1 :: 1 + len(self.training) // SAMPLE].float(), 0)
        return torch.stack([mean, spread.clamp(min=1e-4)]).half().float()


def passage_of(sentence: Sentence) -> Passage:
    return Passage(sentence.text, tuple(spans(sentence.text, sentence.words)))
