import json
import pickle
import re
from dataclasses import asdict

import numpy as np
import pandas as pd
import pytest
import torch
from conftest import NARROW, TIRED

import whatsit
from whatsit import WhatsitError
from whatsit.model import Model


def test_words_come_back_as_typed(default):
    result = default.resolve("  Tom’s well-fed DOG didn't cross the road,because IT'S too wide!")
    assert " ".join(result.words) == "Tom ’s well-fed DOG didn't cross the road , because IT 'S too wide !"
    assert result.words[result.pronoun] == "IT"


def test_resolve_all_gives_the_same_results(default):
    sentences = [TIRED, "It was too tired.", NARROW] * 200
    for sentence, result in [*zip(sentences, default.resolve_all(sentences), strict=True)][-3:]:
        alone = default.resolve(sentence)
        assert (result.answer, result.words) == (alone.answer, alone.words)
        assert result.attention == pytest.approx(alone.attention, abs=1e-5)
    assert default.resolve_all([]) == []


def test_a_mark_picks_one_pronoun_of_several(default):
    result = default.resolve("It seems the dog didn't cross the road because [IT] was too wide.")
    assert (result.pronoun, result.words[9]) == (9, "IT")


@pytest.mark.parametrize(
    ("sentence", "place"),
    [("She said that it was his.", 3), ("Tom lost his key.", 2), ("He said that [they] saw it.", 3)],
)
def test_which_pronoun_is_resolved(default, sentence, place):
    assert default.resolve(sentence).pronoun == place


def test_split_off_words_tags_and_emoji_are_whole(default):
    result = default.resolve("The <b>✈️</b> does n't fit in the 👩🏽‍🚒 🇫🇷 as it is big")
    assert result.words[:9] == ["The", "<b>", "✈️", "</b>", "does n't", "fit", "in", "the", "👩🏽‍🚒"]
    assert "does n't" not in result.unknown


def test_with_candidates_the_answer_is_one_of_them(default):
    sentence = "The dog didn't cross the road because it was too frumious."
    assert default.resolve(sentence, ["DOG", "the road"]).answer in ("DOG", "the road")


def test_a_candidate_inside_another(default):
    sentence = default.run.reader.read("The fish didn't fit in the fish tank as it was big.", ["fish", "fish tank"])
    assert [(c.places, c.own) for c in sentence.candidates] == [([1], [1]), ([6, 7], [7])]


def test_each_unknown_word_has_its_own_placeholder(default):
    vocabulary = default.run.vocabulary
    first, second, again, known, _ = vocabulary.with_placeholders(default.run.reader.read("zorp blick zorp dog it"))
    assert first == again != second
    assert known == vocabulary.ids["dog"]


@pytest.mark.parametrize(
    ("sentence", "candidates", "message"),
    [
        ("The dog slept.", None, 'has no "it"'),
        ("", None, 'has no "it"'),
        ("It ran because it was late.", None, "Mark the one to resolve: [it]"),
        ("She lost his key.", None, '2 pronouns: "she", "his". Mark the one to resolve: [his]'),
        ("[It] ran because [it] was late.", None, "more than one"),
        ("it" + " so" * 64, None, "65 words and marks, over the limit of 64"),
        ("it " + "o" * 10**7, None, "over the limit of 1000 characters"),
        ("The cattle didn't cross the road as it was wide.", ["cat", "road"], '"cat" is not in'),
        ("The cattle didn't cross the road as it was wide.", ["", "road"], '"" is not in'),
        (TIRED, ["street", "STREET"], "twice"),
        (TIRED, "street", "list of strings"),
        (None, None, "must be text"),
        ("it \udcff", None, "UTF-8"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_mistakes(default, sentence, candidates, message):
    with pytest.raises(WhatsitError, match=re.escape(message)) as error:
        default.resolve(sentence, candidates)
    assert isinstance(error.value, ValueError)


def test_the_attention_follows_from_q_and_k(toy):
    for settings in ("model.heads=2", "model.window=0 model.layers=2"):
        result = whatsit.load(toy[1], [toy[3], settings]).resolve(TIRED)
        heads = len(result.heads)
        assert result.q.shape == result.k.shape == result.v.shape == (heads, 13, 16 // heads)
        powers = np.exp(result.q @ result.k.mT / np.sqrt(16 // heads))
        weights = powers / powers.sum(-1, keepdims=True)
        assert weights.mean(0) == pytest.approx(result.matrix, abs=1e-5)
        assert weights[:, result.pronoun] == pytest.approx(np.array(result.heads), abs=1e-5)
        assert result.matrix[result.pronoun] == pytest.approx(result.attention, abs=1e-5)


def test_what_is_costly_waits_until_it_is_read(default, monkeypatch):
    passes = []
    monkeypatch.setattr(Model, "forward", lambda *args, real=Model.forward: passes.append(1) or real(*args))
    result = default.resolve_all([TIRED, NARROW])[0]
    json.dumps(asdict(result))
    assert len(passes) == 1
    assert len(result.why) == len(result.why) == len(result.matrix) == len(result.q[0]) == 13
    assert len(passes) == 3


def test_models_and_results_pickle(default):
    model, results = pickle.loads(pickle.dumps((default, default.headline())))
    assert model.resolve(TIRED) == default.resolve(TIRED)
    assert results == default.headline()
    assert results[1].why == default.resolve(NARROW).why


def test_candidates_from_a_table(default):
    table = pd.DataFrame({"s": [NARROW] * 2, "a": ["The animal", None], "b": ["the street", None]}, index=[7, 3])
    lists = pd.Series([["The animal", "the street"], float("nan")])
    for candidates in (table[["a", "b"]].values, table.convert_dtypes()[["a", "b"]].values, lists):
        assert [result.answer for result in default.resolve_all(table["s"], candidates)] == ["the street", "street"]
    assert default.resolve(NARROW, float("nan")).answer == "street"
    for sentences, candidates in ((table, None), (table["s"], table[["a", "b"]]), ([NARROW], lists), (3, None)):
        with pytest.raises(WhatsitError):
            default.resolve_all(sentences, candidates)


def test_the_callers_torch_settings_change_nothing(default, toy):
    before = default.resolve(TIRED)
    torch.set_default_dtype(torch.float64)
    try:
        with torch.no_grad():
            assert whatsit.load(toy[1], toy[3]).history()[-1]["step"] == 12
        after = whatsit.load(default.run.folder).resolve(TIRED)
        assert (after, after.why, after.q.tolist()) == (before, before.why, before.q.tolist())
    finally:
        torch.set_default_dtype(torch.float32)


@pytest.mark.parametrize("arguments", [(None,), (["default"],), ("default", {"seed": 0}), ("default", [0])])
def test_load_refuses_what_is_not_text(arguments):
    with pytest.raises(WhatsitError):
        whatsit.load(*arguments)


def test_scores_are_what_eval_prints(cli, toy):
    assert whatsit.load(toy[1], toy[3]).scores() == json.loads(cli("eval", *toy, "--json").out)


def test_nearest_words(default):
    table, ids = default.run.model.embed.weight, default.run.vocabulary.ids
    nearest = default.nearest("Tired", 3)
    cosines = torch.cosine_similarity(table, table[ids["tired"]][None]).sort(descending=True)
    assert [ids[word] for word, _ in nearest] == cosines.indices[1:4].tolist()
    assert [cosine for _, cosine in nearest] == pytest.approx(cosines.values[1:4].tolist(), abs=1e-5)
    for word in ("frumious", "", "too tired", None):
        with pytest.raises(WhatsitError):
            default.nearest(word)
