import io
import json
import tracemalloc
import zipfile
from pathlib import Path

import openpyxl
import pytest
from conftest import QUICK, ROOT, TIRED

import whatsit
from whatsit.data import files, splits
from whatsit.evaluate import evaluate, score_file, score_split, wilson
from whatsit.paths import File

ROWS = [
    ("The dog didn't cross the road, because it was too tired.", "dog", "road", "dog", "a"),
    ("The dog didn't cross the road, because it was too wide.", "dog", "road", "road", "a"),
    ("The van didn't fit in the garage because it was too big.", "van", "garage", "van", "b"),
    ("The van didn't fit in the garage because it was too small.", "van", "garage", "van", "b"),  # labelled wrongly
]
HEADER = ("sentence", "option1", "option2", "answer", "pair")
SPACED = ("Sentence", "Option 1", "Option 2", "Answer", "Pair")
NUMBERED = [(text, a, b, 1 + (answer == b), ord(pair)) for text, a, b, answer, pair in ROWS]


def table(rows, separator=",", end="\n"):
    return "".join(separator.join(f'"{c}"' if separator in c else c for c in row) + end for row in rows)


def jsonl(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def short(value):
    return ascii(value)[:20]


def workbook(*sheets, hidden=()):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for n, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Week {n}")
        sheet.sheet_state = "hidden" if n in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def repacked(content, old, new):
    """A workbook with a change in its XML."""
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as given, zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as changed:
        assert any(old in given.read(name) for name in given.namelist())
        for name in given.namelist():
            changed.writestr(name, given.read(name).replace(old, new))
    return saved.getvalue()


def with_remarks(*remarks, separator=","):
    """As typed, with no quotes added."""
    rows = [(row[0].replace(",", ""), *row[1:], remark) for row, remark in zip(ROWS, remarks, strict=True)]
    return "".join(separator.join(row) + "\n" for row in [(*HEADER, "remark"), *rows])


@pytest.fixture
def read(textbook):
    def run(name, text):
        Path(name).write_bytes(text.encode() if isinstance(text, str) else text)
        return files.read_sentences(Path(name), textbook.run.reader)

    return run


@pytest.fixture
def score(default):
    def run(name, text):
        Path(name).write_text(text)
        return score_file(default.run, Path(name))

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
        ("a.csv", table([SPACED, *ROWS[:2], SPACED, ROWS[2], ("\ufeffsentence", *HEADER[1:]), ROWS[3]])),
        ("a.XLSX", workbook([["Notes"]], [["My pairs"], [], SPACED, ROWS[0], [], SPACED, *ROWS[1:]])),
        ("a.xlsx", workbook([HEADER, ROWS[0]], [[None, *row] for row in (HEADER, *NUMBERED)], hidden=[0])),
        ("a.xlsx", repacked(workbook([HEADER, *ROWS]), b'ref="A1:E5"', b'ref="A1:E2"')),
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
    ids=short,
)
def test_files_as_people_save_them(read, name, text):
    split, clean = read(name, text), read("clean.csv", table([HEADER, *ROWS]))
    assert [s.forms for s in split.sentences] == [s.forms for s in clean.sentences]
    assert (split.answers(), split.pairs(), split.skipped) == ([0, 1, 0, 0], [[0, 1], [2, 3]], {})


@pytest.mark.parametrize("separator", ",\t;")
@pytest.mark.parametrize(
    ("remarks", "line"),
    [
        (('"easy', "", "", ""), 2),
        (("", '"easy', "", '"hard'), 3),
        (("", '"easy', 'hard"', ""), 3),  # they close each other
        (('"', "", "", '"'), 2),  # ditto marks
        (('"two\nlines"', '"easy', '"hard"', ""), 4),
    ],
)
def test_an_unclosed_quote_swallows_no_row(read, remarks, line, separator):
    with pytest.raises(whatsit.WhatsitError, match=f"a.csv, line {line}: a cell opens a quote"):
        read("a.csv", with_remarks(*remarks, separator=separator))


@pytest.mark.parametrize("separator", ",\t")
@pytest.mark.parametrize(
    "remarks",
    [
        ('"easy" one', '12" wide', '"padded"  ', '"last'),
        ('"a, b, c, d, e\nf, g, h, i, j"', '"say ""hi"""', "", "x" * 200_000),
    ],
    ids=["typed", "saved"],
)
def test_quotes_that_swallow_nothing(read, remarks, separator):
    assert read("a.csv", with_remarks(*remarks, separator=separator)).answers() == [0, 1, 0, 0]


def test_a_cell_that_merely_starts_with_a_quote_keeps_it(read):
    said = '"Stop," said the dog to the cat, as it was angry.'
    (row,) = read("a.tsv", f'"My title\nsentence\toption1\toption2\tanswer\n{said}\tdog\tcat\t1\n').rows
    assert row.sentence == said


def test_an_accent_matches_however_it_is_stored(read):
    split = read("a.csv", table([HEADER, ("The van left the cafe\u0301 as it was shut.", "van", "caf\xe9", "2")]))
    assert split.sentences[0].candidates[1].places == [4]


@pytest.mark.parametrize("empty", ["-", "—", "?", "N/A", "n.a.", "#N/A", "NA", "NaN", "None", "(none)", "NULL", "无"])
def test_a_pair_that_means_none_joins_nothing(read, empty):
    rows = [(*row[:4], empty) for row in ROWS]
    assert read("a.csv", table([HEADER, *rows[:2], *ROWS[2:]])).pairs() == [[2, 3]]
    assert read("a.csv", table([HEADER, *rows])).pairs() == []


@pytest.mark.parametrize(
    ("key", "names", "pairs"),
    [
        ("pair", [float("nan"), float("nan"), False, False], []),
        ("pair", [0, 0, 1, 1], [[0, 1], [2, 3]]),
        ("pair", ["p", "x", "x", "q"], []),  # these two have other options
        ("qID", ["Q-0", "Q-1", "Q-2", "Q-3"], []),  # numbered rows, not WinoGrande's twins
    ],
)
def test_only_twins_are_paired(read, key, names, pairs):
    records = (dict(zip(HEADER[:4], row, strict=False)) | {key: name} for row, name in zip(ROWS, names, strict=True))
    assert read("a.jsonl", jsonl(records)).pairs() == pairs


@pytest.mark.parametrize(
    ("end", "meant"),
    [
        ("the _ was dry.", "it was dry."),
        ("the _ one was dry.", "it was dry."),
        ("The __ ones are dry.", "it are dry."),
        ("the _ really was dry.", "it really was dry."),
        ("the _ would have dried.", "it would have dried."),
        ("the _ shrank.", "it shrank."),
        ("the _ tore one day.", "it tore one day."),
        ("the _'s hem was dry.", None),
        ("the _ one’s hem was dry.", None),
        ("the _-coloured hem was dry.", None),
        ("the _ fabric was dry.", None),
        ("the _ of Ann was dry.", None),
        ("she liked the _ dress.", None),
    ],
)
def test_a_blank_is_read_only_where_a_pronoun_fits(read, end, meant):
    start = "She wore the silk dress and not the wool dress because "
    split = read("a.csv", table([HEADER, ROWS[0], (start + end, "silk", "wool", "1")]))
    assert [sentence.text for sentence in split.sentences[1:]] == ([start + meant] if meant else [])
    assert split.skipped == ({} if meant else {"another kind of blank": [3]})


def test_a_released_run_reads_the_blank_in_the_same_way():
    model = whatsit.load(ROOT / "tests/fixtures/format-1/windowed")
    assert model.resolve("The dog left because the _ one was tired.").sentence == "The dog left because it was tired."


def test_a_large_file_is_scored_in_batches_with_the_same_result(textbook, monkeypatch):
    rows = textbook.run.splits(["test"])["test"].rows
    apart = [*rows[::2], *rows[1::2]][:-1]  # so that twins are in different batches
    Path("a.jsonl").write_text(jsonl(row._asdict() | {"cue": ""} for row in apart))
    whole = score_split(textbook.run, files.read_sentences(Path("a.jsonl"), textbook.run.reader), full=True)
    monkeypatch.setattr("whatsit.evaluate.ROWS_AT_ONCE", 16)
    batched = score_file(textbook.run, Path("a.jsonl"), full=True)
    assert (batched["sentences"], batched["pairs"]) == (199, 99)
    for key in ("attention_on_answer", "attention_on_answer_interval"):
        assert batched.pop(key) == pytest.approx(whole.pop(key))
    assert [m["sentence"] for m in batched.pop("mistakes")] == [m["sentence"] for m in whole.pop("mistakes")]
    assert batched == whole


def test_a_scored_row_takes_little_memory(textbook, monkeypatch):
    monkeypatch.setattr("whatsit.evaluate.ROWS_AT_ONCE", 64)
    text = table([HEADER, *((*ROWS[n % 2][:4], str(n // 2)) for n in range(4000))])
    monkeypatch.setattr("whatsit.evaluate.read_file", lambda path: File(path, text.encode()))
    tracemalloc.start()
    try:
        assert score_file(textbook.run, Path("a.csv"))["pairs"] == 2000
        assert tracemalloc.get_traced_memory()[1] < 4000 * 800  # a sentence and its prediction take far more
    finally:
        tracemalloc.stop()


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
        ("a.xlsx", workbook([[], HEADER, [], (TIRED, "animal", "street", "cow")]), "line 4: the answer"),
        ("a.xlsx", workbook(ROWS), "found no header"),
        ("a.xlsx", workbook([HEADER, *ROWS], [HEADER, *ROWS]), 'several sheets: "Week 0", "Week 1"'),
        ("a.xlsx", workbook([HEADER, *ROWS])[:-30], "cannot be read as a workbook"),
        ("a.xlsx", repacked(workbook([HEADER, *ROWS]), b'<row r="5"', b'<row r="5" <'), "cannot be read as a workbook"),
        ("a.ods", "PK", "Save it as .xlsx"),
    ],
    ids=short,
)
def test_a_mistake_names_its_line(read, name, text, message):
    with pytest.raises(whatsit.WhatsitError, match=f"{name}.*{message}"):
        read(name, text)


@pytest.mark.parametrize(("limit", "value", "message"), [("MAX_BYTES", 9000, "unpacks to"), ("MAX_ROWS", 4, "4 rows")])
def test_a_workbook_past_a_limit_is_refused(read, monkeypatch, limit, value, message):
    monkeypatch.setattr(f"whatsit.data.xlsx.{limit}", value)
    with pytest.raises(whatsit.WhatsitError, match=message):
        read("a.xlsx", workbook([HEADER, *ROWS]))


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


@pytest.mark.filterwarnings("error")
def test_a_workbook_with_drop_down_lists_gives_no_warning(read):
    lists = b'<extLst><ext uri="{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}"/></extLst></worksheet>'
    assert len(read("a.xlsx", repacked(workbook([HEADER, *ROWS]), b"</worksheet>", lists)).rows) == 4


def test_a_workbook_is_trained_on_and_scored(cli, toy):
    Path("class.xlsx").write_bytes(workbook([HEADER, *ROWS]))
    scores = json.loads(cli("eval", *toy, "--set", "data.extra=class.xlsx", "--data", "class.xlsx", "--json").out)
    assert [scores["splits"]["class"][key] for key in ("sentences", "pairs", "trained_on")] == [4, 2, 4]


def test_an_unwritable_runs_folder_is_noticed_before_training(refused, toy, monkeypatch):
    monkeypatch.setattr("whatsit.runs.create.train", lambda *_: pytest.fail("It trained."))
    Path("runs").touch()  # rights would not stop root
    assert "runs: cannot be written (it is not a folder)" in refused("train", *toy)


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
