"""From a config to a saved run: data, training, the threshold for "unsure"."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

import torch

from whatsit.assemble import build_model, random_table
from whatsit.config import Config, NamedConfig, with_encoder
from whatsit.data.batches import batches, needed
from whatsit.data.cache import cached_corpus
from whatsit.data.examples import Examples, from_dataset
from whatsit.data.sources import TUNING, YARDSTICK
from whatsit.data.splits import GENERATED, TRAINING
from whatsit.data.vectors import load_vectors
from whatsit.encoder.files import find_encoder
from whatsit.encoder.vocabulary import EncoderVocabulary
from whatsit.errors import WhatsitError
from whatsit.model import Model
from whatsit.paths import check_writable, write_bytes
from whatsit.report.progress import progress_bar, say
from whatsit.runs.history import HistoryEntry, Recorder, steps_to_record
from whatsit.runs.identity import Identity
from whatsit.runs.run import SECONDS, RunContents, RunInfo, save_run
from whatsit.runs.threshold import choose_threshold
from whatsit.text.vocabulary import PieceVocabulary, Vocabulary
from whatsit.train import train


def create_run(named: NamedConfig, identity: Identity) -> HistoryEntry:
    """Trains and saves. Returns how training ended."""
    config = named.config
    if not getattr(torch, config.train.device).is_available():
        raise WhatsitError(
            f"train.device is {config.train.device}, but torch finds no such device here. Use train.device=cpu."
        )
    check_writable(identity.folder.parent)
    pieces, table = load_vectors(config.model.vectors) if config.model.vectors else (None, None)
    encoder = find_encoder(config.model.encoder) if config.model.encoder else None
    corpus = cached_corpus(identity.data_hash, identity.files, config.data)
    reader, language, tokenizer = corpus.reader, corpus.reader.language, corpus.reader.splitter.tokenizer
    vocabulary = PieceVocabulary(tokenizer, pieces) if pieces else Vocabulary(tokenizer)
    examples = {name: from_dataset(corpus.splits[name]) for name in TRAINING if name in corpus.splits}
    if encoder:
        config = with_encoder(config, encoder.source)  # so the run names the exact revision
        vocabulary = EncoderVocabulary(reader, encoder, config.model.encoder_layer)
        examples = needed(examples, config)
        texts = {name: corpus.splits[name]["text"][: len(some.words)] for name, some in examples.items()}
        examples = vocabulary.encode_examples(examples, texts)
        table = vocabulary.mean_and_spread()
    validation = corpus.split("validation")
    headline = [reader.read(text, language.headline.answers) for text in language.headline.sentences]

    with own_settings(config.seed):
        table = random_table(len(vocabulary.ids), config.model.width) if table is None else table
        model = build_model(config.model, table).to(config.train.device)
        recorder, started = Recorder(vocabulary, validation, headline), time.perf_counter()
        history = fit(model, examples, vocabulary, recorder, config)
        seconds = time.perf_counter() - started
    tuning = [corpus.split(name) for name in TUNING if name in corpus.splits]
    threshold = choose_threshold(model.cpu(), vocabulary, reader, validation, tuning)

    info = RunInfo(overrides=named.overrides, language=language, threshold=threshold, skipped=corpus.skipped)
    rows = {name: corpus.rows(name) for name in (*GENERATED, *YARDSTICK) if name in corpus.splits}
    contents = RunContents(
        config, info, model, reader.splitter, pieces, rows, history, corpus.cue_rule, corpus.trained()
    )
    if aside := save_run(identity.folder, contents):
        say(f"A different run had this name. It is now {aside}.", aside=True)
    write_bytes(identity.folder / SECONDS, b"%.1f\n" % seconds)
    return history[-1]


def fit(
    model: Model, examples: dict[str, Examples], vocabulary: Vocabulary, recorder: Recorder, config: Config
) -> list[HistoryEntry]:
    settings, history = config.train, []
    recorded = steps_to_record(settings.steps, settings.checks)
    with progress_bar("Training", settings.steps, "step") as bar:
        for step in chain([0], train(model, batches(examples, vocabulary, config), settings)):
            bar.update(step > 0)
            if step in recorded:
                history.append(last := recorder.record(model, step))
                bar.set_postfix_str(f"loss {last.loss:.2f}, validation {last.pair_accuracy:.1%}", refresh=False)
                if settings.stop_at is not None and last.pair_accuracy >= settings.stop_at:
                    break
    return history


@contextmanager
def own_settings(seed: int) -> Iterator[None]:
    """Training gets what it needs, whatever the caller has told torch, and leaves the caller's settings alone.

    All its random numbers are drawn on the CPU, so no other device's generator is touched.
    """
    dtype = torch.get_default_dtype()
    torch.set_default_dtype(torch.float32)
    try:
        with torch.random.fork_rng(devices=[]), torch.inference_mode(False), torch.enable_grad():
            torch.default_generator.manual_seed(seed)
            yield
    finally:
        torch.set_default_dtype(dtype)
