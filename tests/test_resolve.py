import re

import pytest
from conftest import NARROW, TIRED

from whatsit import WhatsitError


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
