"""The trained model's forward pass on sentences, as plain numbers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from whatsit.context.plain import Context, pick
from whatsit.model import Model, Steps
from whatsit.text.sentence import Sentence
from whatsit.text.vocabulary import Vocabulary, padded

BATCH = 512
TINY = 1e-30  # keeps a 0 out of a division or a logarithm


class Questions(NamedTuple):
    """A batch of sentences, ready for the model."""

    sentences: Sequence[Sentence]
    words: Tensor
    real: Tensor
    pronoun: Tensor
    firsts: Tensor  # (B, L): for each word, the place where the same word stands first


class Prediction(NamedTuple):
    sentence: Sentence
    layers: list[NDArray[np.float32]]  # for each trained layer (heads, words): the pronoun's row
    attention: list[float]  # the last layer's, averaged over heads
    probabilities: list[float]  # of each place
    place: int  # of the best word
    confidence: float  # its probability

    def best_candidate(self) -> tuple[int, float]:
        """Which one, and its share of the candidates' probability."""
        shares = self.candidate_probabilities()
        return shares.index(max(shares)), max(shares) / sum(shares)

    def candidate_probabilities(self) -> list[float]:
        return [sum([self.probabilities[i] for i in c.own]) or TINY for c in self.sentence.candidates]

    def candidate_attention(self) -> list[float]:
        return [sum([self.attention[i] for i in c.places]) for c in self.sentence.candidates]

    def names(self, candidate: int) -> bool:
        """Whether the best word, chosen from all words, is one of this candidate's own."""
        return self.place in self.sentence.candidates[candidate].own


def predict(model: Model, vocabulary: Vocabulary, sentences: Sequence[Sentence]) -> list[Prediction]:
    return answer(model, encode(vocabulary, sentences))


def encode(vocabulary: Vocabulary, sentences: Sequence[Sentence]) -> Iterator[Questions]:
    for start in range(0, len(sentences), BATCH):
        some = sentences[start : start + BATCH]
        firsts = padded([[*map(sentence.forms.index, sentence.forms)] for sentence in some])
        real = torch.arange(firsts.shape[1]) < torch.tensor([len(sentence.forms) for sentence in some])[:, None]
        yield Questions(some, vocabulary.encode(some), real, torch.tensor([s.pronoun for s in some]), firsts)


@torch.inference_mode()
def forward(model: Model, questions: Questions, rows: Tensor | None = None) -> Steps:
    device = model.layer.Wq.weight.device
    inputs = (part.to(device) for part in (questions.words, questions.real, questions.pronoun))
    steps: Steps = model.eval()(*inputs, rows)
    return steps


def answer(model: Model, batches: Iterable[Questions]) -> list[Prediction]:
    return [prediction for questions in batches for prediction in read_steps(forward(model, questions), questions)]


def read_steps(steps: Steps, questions: Questions) -> list[Prediction]:
    """From a forward pass of the pronouns' rows."""
    layers = [steps.layer.weights[:, :, 0].cpu()]
    if "weights" in steps.context:  # an earlier layer's whole matrix
        layers.insert(0, steps.context["weights"].cpu()[torch.arange(len(layers[0])), :, questions.pronoun])
    attention, firsts = layers[-1].mean(1), questions.firsts

    def by_word(values: Tensor) -> Tensor:
        """At each place, the sum over all places of the same word."""
        return torch.zeros_like(values).scatter_add(1, firsts, values).gather(1, firsts)

    # A word that stands twice has one vector, so it is one answer. Its places share it as they share its attention.
    weights = (attention.double() + TINY) * questions.real
    shares = weights / by_word(weights)
    probabilities = (steps.scores[:, 0].cpu() + shares.log()).softmax(1)
    # A pronoun that points at itself has found nothing, so its own probability is the doubt that it has an answer.
    of_word = by_word(probabilities) * (firsts != firsts.gather(1, questions.pronoun[:, None])) * questions.real
    confidence = of_word.amax(1, keepdim=True)
    places = (shares * (of_word == confidence)).argmax(1)

    arrays = [layer.numpy() for layer in layers]
    columns = attention.tolist(), probabilities.tolist(), places.tolist(), confidence[:, 0].clamp(TINY, 1).tolist()
    return [
        Prediction(s, [a[i, :, : len(s.words)] for a in arrays], row[: len(s.words)], chances[: len(s.words)], *best)
        for i, (s, row, chances, *best) in enumerate(zip(questions.sentences, *columns, strict=True))
    ]


class SwappedKeys(nn.Module):
    """A context whose keys change places, which swaps the weights of those words and leaves all else alone."""

    def __init__(self, context: nn.Module, order: Tensor):
        super().__init__()
        self.context, self.order = context, order

    def forward(self, *inputs: Tensor) -> Context:
        for_query, for_keys, steps = self.context(*inputs)
        return for_query, pick(for_keys, self.order), steps


def predict_swapped(model: Model, vocabulary: Vocabulary, sentences: Sequence[Sentence]) -> list[Prediction]:
    """The two candidates trade their attention: a check that the attention causes the answer."""
    predictions = []
    for questions in encode(vocabulary, sentences):
        heads = torch.tensor([[candidate.head for candidate in s.candidates] for s in questions.sentences])
        order = torch.arange(questions.real.shape[1]).repeat(len(heads), 1).scatter(1, heads, heads.flip(1))
        swapped = Model(model.embed, SwappedKeys(model.context, order), model.layer, model.sharpness, model.causal)
        predictions += answer(swapped, [questions])
    return predictions
