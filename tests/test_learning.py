"""What the trained models know. The bounds leave room for another processor's rounding; docs/results.md has
the figures themselves."""

import pytest
from conftest import NARROW, TIRED

import whatsit
from whatsit.evaluate import evaluate


@pytest.fixture(scope="module")
def scores(default):
    return evaluate(default.run, full=True)["splits"]


@pytest.mark.parametrize("comma", [",", ""])
@pytest.mark.parametrize(("cue", "noun"), [("tired", "animal"), ("narrow", "street"), ("wide", "street")])
def test_the_attention_flips(default, comma, cue, noun):
    result = default.resolve(f"The animal didn't cross the street{comma} because it was too {cue}.")
    assert result.answer == noun
    assert result.attention[result.words.index(noun)] >= 0.9


@pytest.mark.parametrize(
    ("split", "least"),
    [
        ("test", 0.91),
        ("new_nouns", 0.89),
        ("new_wordings", 0.89),
        ("reversed", 0.88),
        ("typed", 0.8),
        ("free", 0.5),
        ("pronouns", 0.5),
    ],
)
def test_pair_accuracy(scores, split, least):
    assert scores[split]["pair_accuracy"] >= least
    assert scores[split]["trained_on"] == 0


def test_the_attention_is_on_the_answer_and_causes_it(scores):
    assert scores["test"]["attention_on_answer"] >= 0.88
    assert scores["test"]["swap_changes_answer"] >= 0.95


def test_typed_sentences_with_no_candidates(scores):
    assert scores["typed"]["no_candidates"]["pair_accuracy"] >= 0.7
    assert scores["typed"]["no_candidates"]["right_when_answered"] >= 0.9


def test_no_simple_rule_solves_the_test_split(scores):
    assert all(rule["pair_accuracy"] < 0.6 for rule in scores["test"]["baselines"].values())


@pytest.mark.parametrize(
    ("sentence", "answer", "unknown"),
    [
        ("The zorp didn't cross the blick because it was too tired.", "zorp", ["zorp", "blick"]),
        ("THE DOG DIDN’T CROSS THE ROAD BECAUSE IT’S TOO WIDE", "ROAD", []),
        ("The van didn't fit in the garage because it was just not wide enough.", "garage", []),
        ("The dog didn't cross the road because it was too frumious.", None, ["frumious"]),
        ("It was too tired.", None, []),
    ],
)
def test_sentences_that_people_type(default, sentence, answer, unknown):
    result = default.resolve(sentence)
    assert (result.answer, result.unknown) == (answer, unknown)


def test_a_cue_past_the_window_mostly_leaves_it_unsure(default):
    starts = {
        row.sentence.partition(" it was ")[0]
        for row in default.run.splits(["typed"])["typed"].rows
        if " it was " in row.sentence
    }
    late = default.resolve_all(
        [f"{start} [it] was, as all of us in the park could see that day, too wide." for start in starts]
    )
    assert len(late) > 100
    assert [result.answer for result in late].count(None) > 0.5 * len(late)


@pytest.mark.parametrize(("cue", "answer"), [("big", "red box"), ("small", "blue box")])
def test_candidates_that_share_a_word(default, cue, answer):
    sentence = f"The red box didn't fit in the blue box because it was too {cue}."
    assert default.resolve(sentence, ["red box", "blue box"]).answer == answer


def test_the_textbook_ratio_is_the_same_in_both_sentences(textbook):
    tired, narrow = (result.attention for result in textbook.resolve_all([TIRED, NARROW]))
    assert tired[1] / tired[5] == pytest.approx(narrow[1] / narrow[5], rel=1e-4)
    assert evaluate(textbook.run)["splits"]["test"]["attention_pair_accuracy"] < 0.1


def test_shuffled_labels_score_near_chance(toy):
    settings = "data.pairs=4000 data.eval_pairs=200 train.steps=250 train.batch=64 train.checks=1 model.width=32"
    learnt, shuffled = (
        evaluate(whatsit.load("toy.yaml", settings, f"train.shuffle_labels={flag}").run)["splits"]["test"]
        for flag in (False, True)
    )
    assert learnt["accuracy"] > 0.8
    assert shuffled["accuracy"] == pytest.approx(0.5, abs=0.12)


def test_the_history_follows_the_headline(default):
    history = default.run.history()
    assert history[0].step == 0
    assert history[0].headline[0][1] < 0.5
    assert history[-1].loss < history[0].loss
    assert history[-1].headline[1] == pytest.approx(default.resolve(NARROW).attention, abs=1e-5)


def test_an_unknown_adjective_is_not_taken_for_its_noun(default):
    rows = [row for row in default.run.splits(["typed"])["typed"].rows if f"he {row.answer}" in row.sentence]
    sentences = [row.sentence.replace(f"he {row.answer}", f"he frumious {row.answer}", 1) for row in rows]
    answers = [result.answer for result in default.resolve_all(sentences)]
    assert answers.count("frumious") < 0.1 * len(rows)
    assert sum(answer == row.answer for answer, row in zip(answers, rows, strict=True)) > 0.6 * len(rows)
