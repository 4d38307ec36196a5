"""How often `why` finds the cue: the words in which a sentence differs from its twin."""

import argparse
from difflib import SequenceMatcher
from pathlib import Path

import whatsit

CLOSE = 2  # the most words in which a sentence may differ from its twin


def cue_ranks(model, path):
    """The cue's best rank among the words, from 1, with the nouns and the pronoun left aside.

    There is one for each sentence of each close pair that the model answers rightly with no candidates.
    """
    from whatsit.data.files import read_sentences

    split = read_sentences(Path(path), model.run.reader)
    results = model.answer([sentence._replace(candidates=[]) for sentence in split.sentences])
    right = [
        result.place in sentence.candidates[answer].own
        for result, sentence, answer in zip(results, split.sentences, split.answers(), strict=True)
    ]
    ranks = []
    for pair in split.pairs():
        twins = [split.sentences[i] for i in pair]
        cues = [differences(*twins), differences(*twins[::-1])]
        if all(right[i] for i in pair) and all(0 < len(cue) <= CLOSE for cue in cues):
            for i, sentence, cue in zip(pair, twins, cues, strict=True):
                aside = {sentence.pronoun, *cue, *(place for noun in sentence.candidates for place in noun.places)}
                why = results[i].why
                best = max(why[place] for place in cue)
                ranks.append(1 + sum(fall >= best for place, fall in enumerate(why) if place not in aside))
    return ranks


def differences(sentence, twin):
    shared = SequenceMatcher(None, sentence.forms, twin.forms).get_matching_blocks()
    return set(range(len(sentence.forms))) - {block.a + i for block in shared for i in range(block.size)}


def cue_share(model, path, top=2):
    """The share of those sentences whose cue is among the top words."""
    ranks = cue_ranks(model, path)
    return sum(rank <= top for rank in ranks) / len(ranks)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="a sentence file with pairs")
    parser.add_argument("model", nargs="?", default="default", help="a config or a run folder")
    args = parser.parse_args()
    if not (ranks := cue_ranks(whatsit.load(args.model), args.file)):
        raise SystemExit(f"{args.file} has no close pair that the model answers rightly.")
    first, second = (sum(rank <= top for rank in ranks) / len(ranks) for top in (1, 2))
    print(f"In {len(ranks)} sentences, the cue is first in {first:.1%} and among the top two in {second:.1%}.")
