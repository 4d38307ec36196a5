import json
import pickle
import re

import pytest
from conftest import NARROW, ROOT, TIRED
from test_pretrained import vectors  # noqa: F401 (a fixture)

import whatsit


@pytest.mark.parametrize(("sentence", "cue"), [(TIRED, "tired"), (NARROW, "narrow")])
def test_the_cue_matters_most_although_it_gets_no_attention(default, sentence, cue):
    result = default.resolve(sentence)
    falls = dict(zip(result.words, result.why, strict=True))
    assert result.attention[result.words.index(cue)] < 0.05
    assert max(falls.keys() - {"animal", "street"}, key=falls.get) == cue
    assert falls["it"] == falls[","] == 0


def test_a_fall_is_what_typing_an_unknown_word_there_gives(default):
    result = default.resolve(NARROW)
    for place in (1, 3, 11):
        typed = default.resolve(" ".join("zorp" if i == place else word for i, word in enumerate(result.words)))
        assert result.why[place] == pytest.approx(result.attention[5] - typed.attention[5], abs=1e-5)


def test_with_candidates_it_explains_the_one_chosen(default):
    result = default.resolve(NARROW, ["The animal", "cross"])
    assert result.without_each_word.weight == pytest.approx(
        sum(w for word, w in zip(result.words, result.attention, strict=True) if word == result.words[result.place]),
        abs=1e-5,
    )


def test_under_causal_no_later_word_matters(toy):
    result = whatsit.load(toy[1], toy[3], "model.causal=true").resolve(TIRED)
    assert result.why[result.pronoun :] == pytest.approx([0] * 5, abs=1e-6)
    assert any(abs(fall) > 1e-4 for fall in result.why)


def test_ask_and_eval_name_the_word(cli, default):
    run = ["--run", default.run.folder]
    out = cli("ask", *run, "--why", NARROW).out
    assert re.search(r"narrow 0\.0\d .* 0\.\d\d █+", out)
    assert 'Why: without "narrow", "street" falls from' in out
    assert json.loads(cli("ask", *run, "--why", "--json", NARROW).out)["why"] == default.resolve(NARROW).why
    assert "why" not in json.loads(cli("ask", *run, "--json", NARROW).out)
    report = cli("eval", *run, "--set", "report.figures=none").out
    assert re.search(r'^Why: without "tired", animal falls by 0\.\d\d; without "narrow", street by', report, re.M)


def test_an_unsure_answer_explains_its_best_guess(default):
    doubting = whatsit.api.Resolver(default.run._replace(info=default.run.info.model_copy(update={"threshold": 1.1})))
    result = doubting.resolve(NARROW)
    assert (result.answer, result.place, result.why) == (None, None, default.resolve(NARROW).why)


def test_all_works_with_an_encoder_but_nearest(toy):
    from test_encoder import SMALL, build_encoder

    settings = [SMALL, build_encoder("bert")]
    model = whatsit.load("toy.yaml", settings)
    result = pickle.loads(pickle.dumps(model.resolve(TIRED)))
    assert result.why[result.pronoun] == 0 != result.why[11]
    assert result.matrix[result.pronoun] == pytest.approx(result.attention, abs=1e-5)
    assert "frozen pretrained encoder" in result.figure(why=True, math=True)._repr_svg_()
    assert "A pretrained encoder, my encoder, did most" in repr(whatsit.compare("toy.yaml", settings))
    with pytest.raises(whatsit.WhatsitError, match="encoder"):
        model.nearest("tired")


def test_all_works_with_pretrained_vectors(toy, vectors):  # noqa: F811
    model = whatsit.load("toy.yaml", toy[3], vectors)
    result = model.resolve(TIRED)
    assert result.why[result.pronoun] == 0 != result.why[11]
    assert result.matrix[result.pronoun] == pytest.approx(result.attention, abs=1e-5)
    assert len(model.nearest("axolotl", 3)) == 3


def test_the_cue_is_among_the_top_two_in_typed_pairs(default, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from why_finds_cue import cue_share

    assert cue_share(default, ROOT / "data/english/typed_tuning.jsonl") >= 0.9
