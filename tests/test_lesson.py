"""The lesson page in real Chromium, with the network off."""

import json
import os
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import ROOT, TOY_FRAMES, train_in
from playwright.sync_api import sync_playwright

from whatsit import WhatsitError
from whatsit.config import load_config
from whatsit.report import lesson

MARKUP = ["</script>", "<img src=x onerror=alert(1)>"]
ODD = [
    lambda s: s.upper(),
    lambda s: s.replace("'", "’").replace(" ", " \u00a0\t"),
    lambda s: f"“{s[:-1]}” 😀 İzmir",
    lambda s: s.replace("the ", "the zorp ").replace("没", "鸸鹋没"),
    lambda s: s.replace(" it ", " [It] ").replace("它", "[它]") + " It 其它 它们",
    lambda s: s.replace(" it ", " the _ ").replace("，", ","),
    lambda s: s + " constructor __proto__ ΟΔΟΣ e\u0301\u200b",
    lambda s: s + " it 它",
]


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium") and not os.environ.get("CI"):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(scope="module")
def pages(tmp_path_factory, default, chinese, textbook):
    """The page of each full model. To save time, the models that it is compared with are trained briefly."""
    folder, built = tmp_path_factory.mktemp("pages"), {}
    for name, model in (("default", default), ("chinese", chinese)):
        brief = [
            train_in(
                folder,
                name,
                f"data.pairs=500 data.eval_pairs=10 train.steps=20 train.checks=1 model.window=0 model.heads={heads}",
            )
            for heads in (1, 8)
        ]
        with pytest.MonkeyPatch.context() as patch:
            runs = {"windowed": model.run, "textbook": brief[0].run, "many_heads": brief[1].run}
            patch.setattr(lesson, "find_runs", lambda _, runs=runs: runs)
            (folder / f"{name}.html").write_bytes(lesson.build_lesson(load_config(name)))
        built[name] = folder / f"{name}.html", model, brief
    return built


@pytest.fixture
def visit(browser):
    context, problems = browser.new_context(offline=True), []

    def open_page(path):
        page, url = context.new_page(), Path(path).resolve().as_uri()
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.on("request", lambda request: request.url == url or problems.append(request.url))
        page.goto(url)
        return page

    yield open_page
    context.close()
    assert problems == []


@pytest.fixture
def page(visit, pages):
    return visit(pages["default"][0])


@pytest.mark.parametrize(("config", "language"), [("default", "english"), ("chinese", "chinese")])
def test_the_page_equals_python(visit, pages, config, language):
    path, model, brief = pages[config]
    typed = [
        json.loads(line)["sentence"] for line in (ROOT / f"data/{language}/typed.jsonl").read_text("utf-8").splitlines()
    ][:200]
    texts = typed + [change(text) for change in ODD for text in typed[:20]]
    script = """([name, texts]) => texts.map(reader.read)
        .map(s => s.problem ? null : { ...resolve(models[name], s), words: typed(s) })"""
    page, answered = visit(path), 0
    headline = list(model.run.info.language.headline.sentences)
    for name, python, some in (
        ("windowed", model, texts),
        ("textbook", brief[0], headline),
        ("many_heads", brief[1], headline),
    ):
        for text, theirs in zip(some, page.evaluate(script, [name, some]), strict=True):
            try:
                ours = python.resolve(text)
            except WhatsitError:
                assert theirs is None, text
                continue
            answered += 1
            assert (theirs["words"], theirs["answer"]) == (ours.words, ours.answer)
            assert theirs["attention"] == pytest.approx(ours.attention, abs=0.001)
            assert any(theirs["unknown"]) == bool(ours.unknown)
    assert answered > 300
    assert path.stat().st_size <= 3_000_000


def test_two_words(page):
    assert page.locator("#softmax td:nth-child(4)").all_inner_texts() == ["0.88", "0.12"]
    page.uncheck("#scale")
    assert page.locator("#softmax td:nth-child(4)").all_inner_texts() == ["1.00", "0.00"]


def test_only_the_window_moves_the_ratio(page):
    before = page.locator(".ratio").all_inner_texts()
    page.select_option("#cue", "narrow")
    assert [old == new for old, new in zip(before, page.locator(".ratio").all_inner_texts(), strict=True)] == [
        True,
        True,
        False,
    ]


def test_the_slider_works_by_keyboard(page, default):
    before = page.text_content("#learning-twins")
    page.press("#step", "End")
    assert f"Step {default.run.config.train.steps}:" in page.inner_text("#step-scores")
    assert page.text_content("#learning-twins") != before


def test_typing_swapping_and_saving(page):
    page.fill("#sentence", "")
    assert page.is_disabled("#save")
    page.type("#sentence", "The zorp didn't cross the road because it was too tired.")
    assert page.inner_text("#verdict").startswith("it → zorp")
    assert "zorp ?" in page.text_content("#picture")
    page.click("#swaps >> text=narrow")
    assert page.input_value("#sentence").endswith("too narrow.")
    assert page.inner_text("#verdict").startswith("it → road")
    with page.expect_download() as download:
        page.click("#save")
    assert "narrow" in ElementTree.parse(download.value.path()).getroot().itertext()


@pytest.mark.parametrize("config", ["default", "chinese"])
def test_it_fits_a_phone(visit, pages, config):
    page = visit(pages[config][0])
    page.set_viewport_size({"width": 320, "height": 600})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_markup_stays_text(cli, toy, visit):
    Path("toy/grammar/mine.yaml").write_text(TOY_FRAMES.replace("[tired, slow]", json.dumps(MARKUP)))
    wording = Path("toy/lesson.yaml")
    wording.write_text(wording.read_text("utf-8").replace("The puzzle", MARKUP[1]).replace("icy", MARKUP[0]), "utf-8")
    assert cli("lesson", *toy, "--out", "page.html").status == 0
    page = visit("page.html")
    page.fill("#sentence", f"it {' '.join(MARKUP)}")
    assert page.inner_text("#puzzle h2") == MARKUP[1]
    assert MARKUP[0] in page.text_content("#cue")
    assert "onerror" in page.text_content("#picture")
    assert set(MARKUP) <= set(page.evaluate("data.knownCues"))
    assert page.locator("img").count() == 0
