import json
from pathlib import Path

import pytest
from conftest import QUICK, TIRED

import whatsit
from whatsit.data import files, splits
from whatsit.evaluate import evaluate, score_split, wilson

ROWS = [
    ("The dog didn't cross the road, because it was too tired.", "dog", "road", "dog", "a"),
    ("The dog didn't cross the road, because it was too wide.", "dog", "road", "road", "a"),
    ("The van didn't fit in the garage because it was too big.", "van", "garage", "van", "b"),
    ("The van didn't fit in the garage because it was too small.", "van", "garage", "van", "b"),  # labelled wrongly
]
HEADER = ("sentence", "option1", "option2", "answer", "pair")


def table(rows, separator=",", end="\n"):
    return "".join(separator.join(f'"{c}"' if separator in c else c for c in row) + end for row in rows)


def jsonl(records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.fixture
def score(default):
    def run(name, text):
        Path(name).write_bytes(text.encode() if isinstance(text, str) else text)
        return score_split(default.run, files.read_sentences(Path(name), default.run.reader))

    return run


def test_scores_count_sentences_and_whole_pairs(score):
    scores = score("a.csv", table([HEADER, *ROWS, (TIRED, "animal", "street", "1", "alone")]))
    assert (scores["sentences"], scores["pairs"]) == (5, 2)
    assert (scores["accuracy"], scores["pair_accuracy"], scores["attention_pair_accuracy"]) == (0.8, 0.5, 0.5)
    assert scores["baselines"]["nearest_noun"]["accuracy"] == 0.2


def test_the_interval_is_wilsons():
    assert wilson(0.5, 100) == pytest.approx([0.4038, 0.5962], abs=1e-4)
    assert wilson(1, 10) == pytest.approx([0.7225, 1], abs=1e-4)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", table([HEADER, *ROWS], "\t")),
        (
            "a.CSV",
            "\ufeff"
            + table(
                [
                    ["My pairs", "", ""],
                    [],
                    ["Sentence", "Option 1", "OPTION_2", "Answer ", "Pair"],
                    ROWS[0],
                    [""] * 5,
                    *ROWS[1:],
                    [],
                ],
                ";",
                "\r\n",
            ),
        ),
        ("a.csv", table([row[::-1] for row in (HEADER, *ROWS)], end="\r")),
        ("a.csv", table([HEADER, *((*row[:3], row[3].upper(), row[4]) for row in ROWS)])),
        ("a.jsonl", "\ufeff\n" + jsonl(dict(zip(HEADER, row, strict=True)) for row in ROWS)),
        (
            "a.jsonl",
            jsonl(
                {
                    "qID": f"{pair}-{i % 2 + 1}",
                    "sentence": text.replace(" it ", "  The _ "),
                    "option1": a,
                    "option2": b,
                    "answer": 1 + (answer == b),
                }
                for i, (text, a, b, answer, pair) in enumerate(ROWS)
            ),
        ),
    ],
)
def test_files_as_people_save_them(score, name, text):
    assert score(name, text) == score("clean.csv", table([HEADER, *ROWS]))


def test_no_pair_column_gives_no_pair_scores(score):
    scores = score("a.csv", table(row[:4] for row in (HEADER, *ROWS)))
    assert (scores["accuracy"], scores["pair_accuracy"], scores["attention_pair_accuracy"]) == (0.75, None, None)


def test_skipped_rows_are_counted_by_reason(score):
    odd = [
        ("Ann told Bea that _ liked it.", "Ann", "Bea", "1"),
        (TIRED, "animal", "road", "1"),
        (TIRED, "cow", "street", "1"),
    ]
    scores = score("a.csv", table([HEADER, *ROWS, *odd]))
    assert scores["sentences"] == 4
    assert scores["skipped_lines"] == {"another kind of blank": [6], "an option is not in the sentence": [7, 8]}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", table([HEADER, ROWS[0], (TIRED, "animal", "street", "cow")]), 'line 3: the answer "cow" is neither'),
        ("a.csv", table([HEADER, (TIRED, "animal", "", "animal")]), 'line 2: "option2" is missing'),
        ("a.csv", table([HEADER, ("The dog slept in the road.", "dog", "road", "1")]), 'line 2: .* has no "it"'),
        ("a.csv", table([HEADER]) + ",".join(ROWS[0]), "line 2: has more cells than the header"),
        ("a.csv", table([HEADER, *ROWS, ROWS[0]]), "line 6: .* third row"),
        ("a.csv", table(ROWS), "line 1: found no header"),
        ("a.csv", table([HEADER]), "no usable row"),
        ("a.csv", table([HEADER, *ROWS]).encode("utf-16"), "line 1: is not UTF-8"),
        ("a.jsonl", "\n[1]\n", "line 2: is not a JSON object"),
    ],
)
def test_a_mistake_names_its_line(score, name, text, message):
    with pytest.raises(whatsit.WhatsitError, match=f"{name}.*{message}"):
        score(name, text)


def test_a_file_never_replaces_a_built_in_split(textbook):
    Path("test.csv").write_text(table([HEADER, *ROWS]))
    scored = evaluate(textbook.run, [Path("test.csv")] * 2)["splits"]
    assert [scored[name]["sentences"] for name in ("test", "test (2)", "test (3)")] == [200, 4, 4]


def test_extra_data_is_trained_on_and_flagged(cli, toy):
    marked = "It seems that the quokka didn't cross the road because [it] was too tired."
    Path("more data.csv").write_text(table([HEADER, (marked, "quokka", "road", "1"), ("_ left.", "a", "b", "1")]))
    Path("exam.csv").write_text(
        table([HEADER, (marked.replace("[it]", "the _").upper(), "quokka", "road", "1"), ROWS[2]])
    )
    report = cli("eval", *toy, "--set", "data.extra=more data.csv", "--data", "exam.csv").out
    assert "exam: 1 of its rows were trained on" in report
    assert "more data.csv (training): skipped 1 row" in report
    assert "quokka" in whatsit.load("toy.yaml", QUICK, "data.extra=more data.csv").run.vocabulary.ids


def test_a_hub_data_set_goes_through_datasets(toy, monkeypatch):
    Path("rows.jsonl").write_text(jsonl(dict(zip(HEADER, row, strict=True)) for row in ROWS))
    real, asked = splits.load_dataset, []

    def local(path, subset, split, revision):
        asked.append((path, subset, revision))
        return real("json", data_files="rows.jsonl", split=split, cache_dir="cache")

    monkeypatch.setattr("datasets.config.HF_HUB_OFFLINE", True)
    monkeypatch.setattr(splits, "load_dataset", local)
    assert "garage" in whatsit.load("toy.yaml", QUICK, "data.extra=[hub:some/pairs:large@abc]").run.vocabulary.ids
    assert asked == [("some/pairs", "large", "abc")]
