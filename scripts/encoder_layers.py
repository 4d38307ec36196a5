"""Trains the one attention layer on each layer of an encoder, to show where in a deep model the flip becomes possible.

It scores on the tuning files, prints a table and draws the curve. All layers' states are held in memory, not cached.
"""

import argparse
from pathlib import Path
from statistics import fmean

from lib.doc_tables import ROOT, publish, table
from matplotlib.figure import Figure

from whatsit.assemble import build_model
from whatsit.config import load_config
from whatsit.data.batches import batches
from whatsit.data.cache import cached_corpus
from whatsit.data.examples import from_dataset
from whatsit.data.files import both
from whatsit.data.sources import TUNING
from whatsit.data.splits import TRAINING
from whatsit.encoder.files import find_encoder
from whatsit.encoder.frozen import load_encoder
from whatsit.encoder.vocabulary import EncoderVocabulary
from whatsit.errors import WhatsitError
from whatsit.predict import predict
from whatsit.report.canvas import BLUE, INK, ORANGE, save
from whatsit.report.progress import progress_bar
from whatsit.runs.create import own_settings
from whatsit.runs.identity import identify
from whatsit.train import train

AT_ONCE = 256  # sentences
PENS = ((BLUE, "o-"), (ORANGE, "s--"), (INK, "^:"))


class EveryLayer(EncoderVocabulary):
    """Reads each sentence once, and then serves whichever layer is set."""

    def __init__(self, reader, files):
        super().__init__(reader, files, None)
        self.layers, self.every = [*range(self.layer + 1)], {}

    def look_up(self, groups):
        passages = [passage for group in groups for passage in group]
        if new := [passage for passage in passages if passage not in self.every]:
            with progress_bar("Encoding", len(new), "sentence") as bar:
                for start in range(0, len(new), AT_ONCE):
                    some = new[start : start + AT_ONCE]
                    states = load_encoder(self.files).states(some, self.layers, rough=True)
                    self.every |= {passage: own.half() for passage, own in zip(some, states, strict=True)}
                    bar.update(len(some))
        return {passage: self.every[passage][self.layer] for passage in passages}


def pair_accuracy(model, vocabulary, split):
    predictions = predict(model, vocabulary.cached(split.sentences), split.sentences)
    right = [each.best_candidate()[0] == answer for each, answer in zip(predictions, split.answers(), strict=True)]
    return fmean(both(right, split.pairs()))


def measure(named, sentences):
    """For each layer: the pair accuracy on each tuning file, and the weight on each headline sentence's noun."""
    config, identity = named.config, identify(named)
    if not config.model.encoder:
        raise WhatsitError(f"{named.source} has no model.encoder. Use a config such as encoder.")
    corpus = cached_corpus(identity.data_hash, identity.files, config.data)
    reader, headline = corpus.reader, corpus.reader.language.headline
    vocabulary = EveryLayer(reader, find_encoder(config.model.encoder))
    tables = {name: corpus.splits[name] for name in TRAINING if name in corpus.splits}
    tables = {name: rows.take(min(sentences, len(rows))) for name, rows in tables.items()}
    examples = {name: from_dataset(rows) for name, rows in tables.items()}
    texts = {name: rows["text"][:] for name, rows in tables.items()}
    tuning = {name: corpus.split(name) for name in [name for name in TUNING if name in corpus.splits] or ["validation"]}
    twins = [reader.read(text, headline.answers) for text in headline.sentences]

    for layer in vocabulary.layers:
        vocabulary.layer = layer
        numbered = vocabulary.encode_examples(examples, texts)
        with own_settings(config.seed):
            model = build_model(config.model, vocabulary.mean_and_spread())
            for _ in train(model.to(config.train.device), batches(numbered, vocabulary, config), config.train):
                pass
        weights = [each.candidate_attention()[i] for i, each in enumerate(predict(model, vocabulary, twins))]
        yield (
            {name: pair_accuracy(model, vocabulary, split) for name, split in tuning.items()},
            dict(zip(headline.answers, weights, strict=True)),
        )


def draw(layers, path):
    figure = Figure(figsize=(10, 3.8), layout="constrained")
    titles = ("Pair accuracy (a coin gets 0.25)", "Headline pair: weight on the right noun")
    for axes, title, rows in zip(figure.subplots(1, 2), titles, zip(*layers, strict=True), strict=True):
        for name, (color, style) in zip(rows[0], PENS, strict=False):
            axes.plot([row[name] for row in rows], style, color=color, label=name)
        ticks = range(0, len(rows), 1 + len(rows) // 16)
        axes.set(title=title, xlabel="the encoder's layer", xticks=ticks, ylim=(-0.03, 1.03))
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False)
    save(figure, path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--config", default="encoder", metavar="NAME|FILE")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="override a setting")
    parser.add_argument("--sentences", type=int, default=2000, help="of each kind to train on (2000)")
    parser.add_argument("--figure", type=Path, default=Path("runs/encoder-layers.png"), metavar="FILE")
    parser.add_argument("--docs", action="store_true", help="rewrite the table and the figure of docs/encoder.md")
    args = parser.parse_args()
    if args.sentences < 1:
        parser.error("--sentences must be 1 or more")
    layers = [*measure(load_config(args.config, ["train.steps=600", *args.set]), args.sentences)]
    text = table(
        ("Layer", *(f"`{name}`" for name in layers[0][0]), *(f'Weight on "{noun}"' for noun in layers[0][1])),
        *(
            (layer, *(f"{share:.0%}" for share in shares.values()), *(f"{weight:.2f}" for weight in weights.values()))
            for layer, (shares, weights) in enumerate(layers)
        ),
    )
    if args.docs:
        publish("docs/encoder.md", "layers", text)
    else:
        print(text)
    draw(layers, ROOT / "docs/encoder-layers.png" if args.docs else args.figure)


if __name__ == "__main__":
    try:
        main()
    except WhatsitError as error:
        raise SystemExit(f"error: {error}") from None
