import shutil

import pytest
from conftest import QUICK, TIRED
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import whatsit

SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
NO_MARKS = st.text(st.characters(exclude_characters="[]_［］【】", exclude_categories=["Cs"]), max_size=25)


@pytest.fixture(params=["default", "chinese"])
def model(request):
    return request.getfixturevalue(request.param)


@SEEDED
@given(before=NO_MARKS, after=NO_MARKS)
def test_weights_sum_to_1_and_words_map_back(model, before, after):
    pronoun = model.run.info.language.pronoun
    result = model.resolve(f"{before} [{pronoun}] {after}")
    assert sum(result.attention) == pytest.approx(1, abs=1e-5)
    assert len(result.attention) == len(result.words)
    rest = f"{before} {pronoun} {after}"
    for word in result.words:
        gap, found, rest = rest.partition(word)
        assert found
        assert not any(character.isalnum() for character in gap)


@SEEDED
@given(
    parts=st.lists(st.text(max_size=8) | st.sampled_from([" it ", "[it]", "the _", "它", " dog "])),
    candidates=st.lists(st.text(max_size=3) | st.just("dog"), max_size=2),
)
def test_any_text_gives_a_result_or_our_own_error(model, parts, candidates):
    try:
        result = model.resolve("".join(parts), candidates)
    except whatsit.WhatsitError as error:
        assert len(str(error)) < 400
    else:
        assert 0 < result.confidence <= 1
        assert result.answer in (candidates or [*result.words, None])


@settings(SEEDED, max_examples=15)
@given(
    changes=st.fixed_dictionaries(
        {
            "model.heads": st.sampled_from([1, 2]),
            "model.width": st.sampled_from([2, 6, 64]),
            "model.window": st.sampled_from([0, 1, 32]),
            "model.sharpness": st.sampled_from([0.01, 100]),
            "data.pairs": st.sampled_from([10, 99]),
            "train.batch": st.sampled_from([1, 7, 2048]),
            "train.checks": st.sampled_from([1, 1000]),
            "train.stop_at": st.sampled_from(["null", 0, 1]),
        }
        | dict.fromkeys(
            ["train.swap_nouns", "train.hide_words", "train.hide_cues", "train.weight_decay", "data.extra_share"],
            st.sampled_from([0, 1]),
        )
    )
)
def test_every_accepted_config_trains_a_step(toy, changes):
    model = whatsit.load("toy.yaml", QUICK, "train.steps=1", *(f"{key}={value}" for key, value in changes.items()))
    assert sum(model.resolve(TIRED).attention) == pytest.approx(1, abs=1e-5)
    shutil.rmtree("runs")
