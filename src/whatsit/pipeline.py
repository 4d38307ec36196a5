"""From a config to a saved run: data, training, the threshold for "unsure"."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import torch

from whatsit.config import Config, Recipe
from whatsit.data.examples import encode_corpus
from whatsit.data.files import Split
from whatsit.data.pretrained import load_vectors
from whatsit.data.sentences import Reader, Sentence
from whatsit.data.splits import build_corpus, read_generated, to_rows
from whatsit.data.tokenizer import PLACEHOLDERS
from whatsit.data.vocabulary import Vocabulary
from whatsit.errors import WhatsitError, printable
from whatsit.model import Model
from whatsit.predict import predict
from whatsit.runs import Check, Facts, Trained, build_model, save_run
from whatsit.train import Material, train

EVALUATION = ("validation", "test", "new_nouns", "new_wordings", "reversed", "typed")
GUESS = 1 / 3  # what a guess costs beside a wrong answer: most sentences do have a known cue


def train_run(recipe: Recipe, folder: Path) -> Check:
    """Trains and saves. Returns how training ended."""
    with torch.random.fork_rng(devices=[]):  # leave the caller's random numbers alone
        torch.manual_seed(recipe.config.seed)
        trained = build(recipe.config, recipe.overrides)
    if aside := save_run(folder, trained):
        print(printable(f"A different run had this name. It is now {aside}."), file=sys.stderr)
    return trained.history[-1]


def build(config: Config, overrides: list[str]) -> Trained:
    device = find_device(config.train.device)
    pretrained, table = load_vectors(config.model.vectors) if config.model.vectors else (None, None)
    with no_collecting():
        corpus = build_corpus(config.data)
    reader = corpus.reader
    rows = {name: to_rows(corpus.splits[name]) for name in EVALUATION if name in corpus.splits}
    examples = encode_corpus(corpus)
    if config.train.shuffle_labels:
        examples |= {name: examples[name].shuffled() for name in ("train", "extra") if name in examples}
    validation = read_generated(rows["validation"], reader)
    headline = [reader.read(text, reader.language.headline.answers) for text in reader.language.headline.sentences]

    vocabulary = Vocabulary(reader.tokenizer, pretrained)
    if table is None:
        table = 0.3 * torch.randn(len(vocabulary.ids), config.model.width)
    model = build_model(config.model, table).to(device)
    material = Material(examples["train"], examples.get("extra"), examples["validation"], headline)
    history = train(model, vocabulary, material, config)
    model.cpu()

    threshold = choose_threshold(model, vocabulary, reader, validation)
    facts = Facts(overrides=overrides, language=reader.language, threshold=threshold, skipped=corpus.skipped)
    return Trained(config, facts, model, reader.tokenizer, pretrained, rows, history, corpus.cue_rule, corpus.trained)


@contextmanager
def no_collecting() -> Iterator[None]:
    """Python's garbage collector would search the growing pile of rows again and again, and find nothing."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def find_device(name: str) -> torch.device:
    if not getattr(torch, name).is_available():
        raise WhatsitError(f"train.device is {name}, but torch finds no such device here. Use train.device=cpu.")
    return torch.device(name)


def choose_threshold(model: Model, vocabulary: Vocabulary, reader: Reader, validation: Split) -> float:
    """The probability that best parts right answers from wrong ones and from guesses.

    A guess is any answer to a validation sentence whose cue has been made an unknown word.
    """

    def without_cue(sentence: Sentence, cue: str) -> Sentence:
        hidden = set(reader.forms_of(cue)) - {reader.language.pronoun}
        return sentence._replace(forms=[PLACEHOLDERS[-1] if form in hidden else form for form in sentence.forms])

    blind = [without_cue(s, row.cue) for s, row in zip(validation.sentences, validation.rows, strict=True)]
    gains: list[tuple[float, float]] = []  # (probability, what giving that answer is worth)
    for prediction, answer in zip(predict(model, vocabulary, validation.sentences), validation.answers(), strict=True):
        place, probability = prediction.best_word()
        gains.append((probability, 1 if prediction.names(place, answer) else -1))
    gains += [(prediction.best_word()[1], -GUESS) for prediction in predict(model, vocabulary, blind)]
    probabilities, worth = np.array(gains).T
    steps = np.arange(100) / 100
    return float(steps[np.argmax([worth[probabilities >= step].sum() for step in steps])])
