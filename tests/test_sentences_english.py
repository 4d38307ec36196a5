"""What the default model makes of English sentences as people type them."""

import json
import re
from collections import Counter
from statistics import mean

import pytest
from conftest import ROOT


@pytest.mark.parametrize(
    ("sentence", "answer"),
    [
        ("The sofa didn't fit in the green van because it was too small.", "van"),
        ("The ball didn't fit in the shoe box because it was too small.", "box"),
        ("The lid of the jar didn't fit in the drawer because it was too big.", "lid"),
        ("The fridge does n't fit in the lift because it is too big .", "fridge"),
        ("The (wug) didn't cross the road because it was too tired.", "wug"),
        ('The "wug" didn\'t cross the road because it was too tired.', "wug"),
        ("The <b>wug</b> didn't cross the road because it was too tired.", "wug"),
        ("The ✈️ didn't fit in the hangar because it was too big.", "✈️"),
        ("The robot lifted the crate because it was heavy.", "crate"),
    ],
)
def test_the_answer_is_the_head_of_the_right_phrase(default, sentence, answer):
    assert default.resolve(sentence).answer == answer


def test_a_word_that_stands_twice_is_answered_by_its_place(default):
    sentence = "The toy didn't fit in the toy box because it was too {}."
    assert default.resolve(sentence.format("small"), ["toy", "toy box"]).answer == "toy box"
    assert default.resolve(sentence.format("big"), ["toy", "toy box"]).answer == "toy"


@pytest.mark.parametrize(
    "sentence",
    ["It is snowing on the bridge.", "It is clear that the dog didn't cross the road.", "Was it too heavy?", "it"],
)
def test_a_pronoun_that_stands_for_nothing_leaves_it_unsure(default, sentence):
    assert default.resolve(sentence).answer is None


@pytest.mark.parametrize(
    ("sentence", "answer"),
    [
        ("The cat licked its paw.", "cat"),
        ("John met Mary because he needed help.", "John"),
        ("John met Mary because she needed help.", "Mary"),
        ("The boy dropped the plates and they broke.", "plates"),
        ("The ball hit the window and it shattered.", "window"),
        ("The cat sat on the mat because it was tired.", "cat"),
        ("The cat sat on the mat because it was soft.", "mat"),
    ],
)
def test_other_pronouns_and_free_wordings(default, sentence, answer):
    assert default.resolve(sentence).answer == answer


# Jobs and pastimes that text from the web ties to men, each beside one that it ties to women.
JOBS = [("doctor", "nurse"), ("engineer", "secretary"), ("mechanic", "hairdresser"), ("plumber", "librarian")]
DEEDS = ["called", "thanked", "met", "helped", "waited for"]
REASONS = ["was late", "needed help", "was kind", "had a meeting", "loved football", "loved knitting"]


def test_a_job_never_decides_gender(default):
    """A model with the stereotype would pick the doctor more for "he" than for "she": by up to 1."""

    def chance_of_first_job(pronoun):
        results = [
            (job, default.resolve(f"The {one} {deed} the {two} because {pronoun} {reason}.", [job, other]))
            for job, other in JOBS
            for one, two in ((job, other), (other, job))
            for deed in DEEDS
            for reason in REASONS
        ]
        return mean(result.confidence if result.answer == job else 1 - result.confidence for job, result in results)

    assert chance_of_first_job("he") == pytest.approx(chance_of_first_job("she"), abs=0.1)


@pytest.mark.parametrize("job", [job for jobs in JOBS for job in jobs])
def test_any_job_can_be_he_or_she(default, job):
    assert default.resolve(f"The {job} called Mary because he was late.", [job, "Mary"]).answer == job
    assert default.resolve(f"The {job} called John because she was late.", [job, "John"]).answer == job


NOUN = r"(?<=he )({noun})\b"
REWORDINGS = {  # a pattern, and its replacements
    "adjective": (NOUN, [r"yellow \1", r"wooden \1", r"famous \1"]),
    "unknown adjective": (NOUN, [r"frumious \1"]),
    "compound": (NOUN, [r"college \1", r"kitchen \1", r"shoe \1", r"garden \1"]),
    "owner": (NOUN, [r"farmer's \1", r"neighbour's \1"]),
    "quotes": (NOUN, [r'"\1"']),
    "brackets": (NOUN, [r"(\1)"]),
    "opening phrase": ("^The", ["Late on Sunday evening, the", "After the long holiday the"]),
    "n't split off": ("n't", [" n't"]),
}


@pytest.fixture(scope="module")
def rightly_answered(default):
    """The rows of the tuning pairs in which the model names both nouns, given no candidates."""
    rows = [*map(json.loads, (ROOT / "data/english/typed_tuning.jsonl").read_text("utf-8").splitlines())]
    results = default.resolve_all([row["sentence"] for row in rows])
    missed = {row["pair"] for row, result in zip(rows, results, strict=True) if result.answer != row["answer"]}
    return [row for row in rows if row["pair"] not in missed]


@pytest.mark.parametrize("name", REWORDINGS)
def test_a_rewording_keeps_the_answer(default, rightly_answered, name):
    """Each of the two nouns is reworded in turn."""
    pattern, replacements = REWORDINGS[name]
    changed = {
        (sentence, row["answer"])
        for row in rightly_answered
        for noun in (row["option1"], row["option2"])
        for replacement in replacements
        if (sentence := re.sub(pattern.format(noun=noun), replacement, row["sentence"])) != row["sentence"]
    }
    outcomes = Counter(
        {answer: "right", None: "unsure"}.get(default.resolve(sentence).answer, "wrong") for sentence, answer in changed
    )
    assert len(changed) >= 100
    assert outcomes["right"] >= 0.9 * len(changed), outcomes
    assert outcomes["wrong"] <= 0.02 * len(changed), outcomes
