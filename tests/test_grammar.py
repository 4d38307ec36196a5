import re
from pathlib import Path

import pytest
from conftest import QUICK, ROOT, TOY_FRAMES

import whatsit
from whatsit.config import load_recipe
from whatsit.data.examples import encode_corpus
from whatsit.data.sentences import fingerprint
from whatsit.data.splits import build_corpus, read_generated, to_rows


@pytest.fixture(scope="module", params=["default", "chinese"])
def corpus(request):
    return build_corpus(load_recipe(request.param, ["data.pairs=15000 data.eval_pairs=200"]).config.data)


@pytest.fixture(scope="module")
def rows(corpus):
    return {name: to_rows(dataset) for name, dataset in corpus.splits.items()}


def test_no_sentence_is_in_two_splits(rows):
    assert set(rows) == {"train", "validation", "test", "new_nouns", "new_wordings", "reversed", "typed"}
    sentences = [fingerprint(row.sentence) for split in rows.values() for row in split]
    assert len(set(sentences)) == len(sentences)


def test_twins_stay_together_and_differ_in_the_cue_alone(rows):
    for name in rows.keys() - {"typed"}:
        for one, two in zip(rows[name][::2], rows[name][1::2], strict=True):
            assert (one.pair, one.answer, two.answer) == (two.pair, one.option1, one.option2)
            starts = [match.start() for match in re.finditer(re.escape(one.cue), one.sentence)]
            assert two.sentence in [one.sentence[:i] + two.cue + one.sentence[i + len(one.cue) :] for i in starts]


def test_the_headline_is_kept_out_of_training(toy):
    train = build_corpus(load_recipe("toy.yaml", ["data.pairs=3000 data.eval_pairs=10"]).config.data).splits["train"]
    about = [row for row in to_rows(train) if (row.option1, row.option2) == ("animal", "street")]
    assert about
    assert not {row.cue for row in about} & {"tired", "narrow", "wide"}


def test_new_nouns_and_wordings_are_new(corpus, rows):
    def parts(name):
        return [set(row.wording.split()) for row in rows[name]]

    encode_corpus(corpus)
    known = corpus.reader.tokenizer.get_vocab()
    assert not {noun.lower() for row in rows["new_nouns"] for noun in (row.option1, row.option2)} & known.keys()
    held_out = [set(combination) for combination in corpus.reader.language.held_out.wordings]
    assert all(any(combination <= some for combination in held_out) for some in parts("new_wordings"))
    assert not any(combination <= some for combination in held_out for some in parts("train"))
    assert all("reversed" in some for some in parts("reversed"))


def test_training_reads_a_sentence_as_asking_does(corpus, rows):
    examples, ids = encode_corpus(corpus)["validation"], corpus.reader.tokenizer.get_vocab()
    asked = set()
    split = read_generated(rows["validation"], corpus.reader)
    for sentence, answer in zip(split.sentences, split.answers(), strict=True):
        words = [ids.get(form, 2) for form in sentence.forms]
        asked.add((tuple(words), sentence.pronoun, words[sentence.candidates[answer].own[-1]]))
    trained = zip(examples.words.tolist(), examples.it.tolist(), examples.right.tolist(), strict=True)
    assert {(tuple(filter(None, words)), it, right) for words, it, right in trained} <= asked
    assert len(examples.words) > 0.97 * len(split.rows)


@pytest.mark.parametrize(
    ("old", "new", "line", "remedy"),
    [
        ("[wide, narrow]", "[wide, tired]", 10, '"tired" is under both roles'),
        ("[wide, narrow]", "[<wdie>]", 10, 'no list "wdie"'),
        ("[wide, narrow]", "wide", 10, "should be a list"),
        ("too: [wide", "tooo: [wide", 10, 'Did you mean "too"?'),
        ("passives:", "passive_s:", 3, 'Did you mean "passives"?'),
        ("    passives: [cross]\n", "", 2, "Give it verbs"),
        ("      nouns: [street, road, river, (fjord)]\n", "", 2, "needs nouns"),
        ("frames:", "frame:", 1, 'Did you mean "frames"?'),
        ("[cross]", "[<loop>]\n    loop: [a <loop>]", 4, "Break the loop"),
        (
            "[cross]",
            "[<a>]\n" + "".join(f"    {a}: [{f'<{b}>' * 9}]\n" for a, b in ("ab", "bc", "cd", "de")) + "    e: [x]",
            4,
            "can grow past",
        ),
    ],
)
def test_a_mistake_names_file_line_and_remedy(refused, toy, old, new, line, remedy):
    Path("toy/grammar/mine.yaml").write_text(TOY_FRAMES.replace(old, new))
    message = refused("train", *toy)
    assert f"mine.yaml, line {line}:" in message
    assert remedy in message


@pytest.mark.parametrize(
    ("old", "new", "remedy"), [("'an '", r"'\9'", "fit its pattern"), ("[animal, street, wide]", "[]", "at least 1")]
)
def test_a_mistake_in_the_language_file(refused, toy, old, new, remedy):
    path = Path("toy/language.yaml")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert re.search(rf"language.yaml, line \d+: .*{remedy}", refused("train", *toy))


def test_a_noun_may_be_the_start_of_another_word(toy):
    Path("toy/grammar/mine.yaml").write_text(TOY_FRAMES.replace("[cross]", "[catch]"))
    train = build_corpus(load_recipe("toy.yaml", [QUICK]).config.data).splits["train"]
    assert any(row.option1 == "cat" and " catch " in row.sentence for row in to_rows(train))


def test_no_and_on_are_words(toy):
    Path("toy/grammar/mine.yaml").write_text(TOY_FRAMES.replace("[tired, slow]", "[no, on, null]"))
    assert {"no", "on", "null"} <= whatsit.load("toy.yaml", QUICK).run.vocabulary.ids.keys()


def test_a_teacher_adds_a_frame_by_following_the_docs(cli):
    page = (ROOT / "docs/grammar.md").read_text("utf-8")
    path, sentence = (
        re.search(r"`(data/english/grammar/frames/\w+\.yaml)`", page)[1],
        re.search(r'ask "(.+)"', page)[1],
    )
    assert cli("init").status == 0
    Path(path).write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    model = whatsit.load(
        "default", "data.pairs=20000 data.eval_pairs=20 train.steps=500 train.batch=128 train.checks=1"
    )
    assert model.resolve(sentence).unknown == []
    assert model.resolve(sentence, ["wizard", "dragon"]).answer == "dragon"
    assert model.resolve(sentence.replace("scaly", "rusty"), ["wizard", "dragon"]).answer == "wizard"
