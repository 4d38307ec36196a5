"""The lesson page in real Chromium with the network off, and its main steps in Firefox."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import torch
from conftest import NARROW, ROOT, TIRED, TOY_FRAMES
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette
from matplotlib.image import imread
from playwright.sync_api import sync_playwright

from whatsit import WhatsitError
from whatsit.api import Resolver
from whatsit.assemble import build_model, random_table
from whatsit.config import load_config
from whatsit.report import lesson
from whatsit.report.lesson_configs import lesson_configs
from whatsit.report.lesson_weights import export

LANGUAGES = {"default": "english", "chinese": "chinese"}
MARKUP = ["</script>", "<img src=x onerror=alert(1)>"]
TRADITIONAL = str.maketrans("因为它们没过车门马鸟进这个", "因為牠們沒過車門馬鳥進這個")
ODD = [
    lambda s: s.upper().translate(TRADITIONAL),
    lambda s: s.replace("'", "’").replace(" ", " \u00a0\t"),
    lambda s: f"“{s[:-1]}” 😀 👨‍👩‍👧 İzmir",
    lambda s: s.replace("the ", "the zorp zorps zorply ").replace("没", "鸸鹋没"),
    lambda s: s.replace(" it ", " [It] ").replace("它", "[它]") + " It 其它 它们",
    lambda s: s.replace(" it ", " the _ ").replace("，", ","),
    lambda s: s + " constructor __proto__ ΟΔΟΣ e\u0301\u200b",
]
SWITCHES = [
    "model.causal=true model.scale=false model.window=3",
    "model.gates=0 model.heads=4",
    "model.positions=false model.gates=2 model.sharpness=9",
    "model.window=0 model.causal=true model.positions=false",
    "model.window=0 model.layers=2 model.causal=true model.heads=2",
    "model.window=0 model.layers=2 model.scale=false model.positions=false model.first_heads=2",
]


def program(name):
    if not shutil.which(name) and not os.environ.get("CI"):
        pytest.skip(f"needs {name} on PATH")
    return shutil.which(name)


def untrained(run, config):
    """Another model on this run's words. Random weights take no time, and leave no weight at 0 or 1."""
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        model = build_model(config.model, random_table(len(run.vocabulary.ids), config.model.width)).requires_grad_(
            False
        )
        for name, weight in model.named_parameters():
            weight += 0 if name == "embed.weight" else 0.05 * torch.randn_like(weight)
    return run._replace(model=model, config=config)


def write_page(path, config, runs):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lesson, "find_runs", lambda _: runs)
        lesson.write_lesson(load_config(config), path)
    return path


@pytest.fixture(scope="module")
def pages(tmp_path_factory, default, chinese):
    """For each language, the page of its fully trained model, and the four runs in it."""
    folder, built = tmp_path_factory.mktemp("pages"), {}
    for config, model in (("default", default), ("chinese", chinese)):
        runs = {name: untrained(model.run, each.config) for name, each in lesson_configs(load_config(config)).items()}
        runs["windowed"] = model.run
        built[config] = write_page(folder / f"{config}.html", config, runs), runs
    return built


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def visit(browser):
    contexts, problems = [], []

    def open_page(path, **options):
        contexts.append(browser.new_context(offline=True, **options))
        page, url = contexts[-1].new_page(), Path(path).resolve().as_uri()
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.on("request", lambda request: request.url == url or problems.append(request.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def page(visit, pages):
    return visit(pages["default"][0])


def column(page, selector, n):
    page.wait_for_selector(".why[aria-busy=true]", state="detached")
    cells = page.locator(f"{selector} tbody td:nth-child({n})").all_inner_texts()
    return [float(cell.replace("−", "-")) for cell in cells]


def some_texts(config, run):
    """Over 200, with every pronoun of the files and every oddity."""
    files = (ROOT / f"data/{LANGUAGES[config]}/{name}_tuning.jsonl" for name in ("typed", "free", "pronouns"))
    lines = [file.read_text("utf-8").splitlines() for file in files]
    plain = [json.loads(line)["sentence"] for some in lines for line in some[:: len(some) // 50]]
    sentences = {}
    for text in plain + [change(text) for change in ODD for text in plain[::15]]:
        try:
            sentences[text] = run.reader.read(text)
        except WhatsitError:  # test_words.py compares the refusals
            continue
    assert len(sentences) > 200
    assert len({sentence.forms[sentence.pronoun] for sentence in sentences.values()}) > 3
    return sentences


def assert_equals_python(page, model, run, texts):
    """`model` is the name of one in the page, or an export."""
    script = """json => {
        const [given, texts] = JSON.parse(json), model = given.weights ? loadModel(given) : models[given];
        return JSON.stringify(texts.map(text => resolve(model, reader.read(text))));
    }"""
    found = json.loads(page.evaluate(script, json.dumps([model, texts])))
    for theirs, ours in zip(found, Resolver(run).resolve_all(texts), strict=True):
        for a, b in zip([*theirs["layers"], theirs["probabilities"]], [*ours.layers, ours.probabilities], strict=True):
            assert np.abs(np.subtract(a, b)).max() < 0.001, ours.sentence
        assert theirs["confidence"] == pytest.approx(ours.confidence, abs=0.001)
        assert any(theirs["unknown"]) == bool(ours.unknown)
        assert theirs["answer"] == ours.answer or abs(ours.confidence - run.info.threshold) < 0.001


@pytest.mark.parametrize("config", LANGUAGES)
def test_every_model_equals_python(visit, pages, config):
    path, runs = pages[config]
    page, sentences = visit(path), some_texts(config, runs["windowed"])
    for name in ("windowed", "two_layer"):
        assert_equals_python(page, name, runs[name], [*sentences])
    for name in ("textbook", "many_heads"):  # in the page, these have only the cue menu's words
        assert_equals_python(page, name, runs[name], page.evaluate("data.cues.map(cue => cue.text)"))
        assert_equals_python(page, export(runs[name], [*sentences.values()]), runs[name], [*sentences])
    assert path.stat().st_size <= 5_000_000


def test_every_switch_equals_python(page, default):
    sentences = dict([*some_texts("default", default.run).items()][::10])
    for switches in SWITCHES:
        run = untrained(default.run, load_config("default", [switches]).config)
        assert_equals_python(page, export(run, [*sentences.values()]), run, [*sentences])


def test_why_and_the_two_layers(page, pages):
    runs = pages["default"][1]
    result = Resolver(runs["windowed"]).resolve(NARROW)
    falls = result.why
    assert column(page, "#why-twins > :last-child", 3) == pytest.approx(falls, abs=0.006)
    assert f"Without “{result.words[np.argmax(falls)]}”" in page.inner_text("#why-twins > :last-child")
    page.fill("#sentence", twice := "The zorp saw a street, and the zorp didn't cross the street as it was too narrow.")
    largest = sorted(Resolver(runs["windowed"]).resolve(twice).why)[-3:]
    assert sorted(column(page, "#original .why", 3)) == pytest.approx(largest, abs=0.006)

    page.click("#layer-cues >> text=narrow")
    assert page.input_value("#layer-sentence") == NARROW
    page.fill("#layer-sentence", own := "The dogs chased the zorps because they were hungry.")
    result = Resolver(runs["two_layer"]).resolve(own)
    for head, row in enumerate(result.layers[0]):
        assert column(page, "#layer-1", head + 2) == pytest.approx(row, abs=0.006)
    drawn = re.findall(r"\d\.\d\d", page.text_content("#layer-2"))
    assert [*map(float, drawn)] == pytest.approx(result.attention, abs=0.006)
    page.fill("#layer-sentence", "No pronoun.")
    assert "no pronoun" in page.inner_text("#layer-summary") and page.is_hidden("#layer-1")


def test_the_controls_of_the_middle_steps(page, default):
    assert column(page, "#softmax", 4) == [0.88, 0.12]
    page.uncheck("#scale")
    page.fill("#score-1", "-1.5")
    page.fill("#score-2-slider", "-1")
    assert column(page, "#softmax", 4) == [0.38, 0.62]
    assert "scaled" not in page.inner_text("#softmax")

    page.click(".matrix tbody tr:nth-child(5) td:nth-child(7)")
    assert page.inner_text("#cell").startswith("“the” gives “street”")
    page.press("#number", "End")
    small = page.locator("#vectors output").all_inner_texts()
    page.select_option("#row", "0")
    capital = page.locator("#vectors output").all_inner_texts()
    value = default.run.model.layer.Wv(default.run.model.embed.weight[default.run.vocabulary.ids["the"]])[-1]
    assert float(small[4].replace("−", "-")) == pytest.approx(float(value), abs=0.006)
    assert small[4] == capital[4] and (small[0], small[3]) != (capital[0], capital[3])  # the same v, other q and k

    before = page.locator(".ratio").all_inner_texts()
    page.select_option("#cue", "narrow")
    after = page.locator(".ratio").all_inner_texts()
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, True, False]

    assert page.locator("#learning-twins text.blue").count() == 0
    page.press("#step", "End")
    assert f"Step {default.run.config.train.steps}:" in page.inner_text("#step-scores")
    assert page.locator("#learning-twins text.blue").all_text_contents() == ["animal", "street"]


def test_twins_of_your_own(visit, pages, page):
    for degree in ("much too", "a little too"):
        page.fill("#sentence", text := f"The guitar didn't fit in the locker because it was {degree} big.")
        page.click("#swaps >> text=small")
        assert page.locator("#own .sentence").all_inner_texts() == [text, text.replace("big", "small")]
    page.fill("#sentence", TIRED.replace("animal", "zorp"))
    page.click("#swaps >> text=narrow")
    assert [text.split(" (")[0] for text in page.locator(".verdict").all_inner_texts()] == ["it → zorp", "it → street"]
    assert "zorp ?" in page.text_content("#original .picture")

    page.fill("#sentence", "She told the boys that [they] were late.")
    page.select_option("#pick", "boys")
    page.fill("#other", "old girls")
    assert page.inner_text("#twin .sentence") == "She told the old girls that they were late."
    assert page.inner_text("#twin .verdict").startswith("they →")
    page.fill("#sentence", f"The {'o' * 900} fell as it slid.")
    assert page.locator("#original svg").bounding_box()["height"] > 7 * 24
    page.fill("#sentence", "")
    assert page.is_disabled("#save") and column(page, "#own .why", 3) == []

    chinese = visit(pages["chinese"][0])
    chinese.fill("#sentence", "西瓜放不进书包，因为它有点儿大。")
    assert chinese.inner_text("#twin .sentence") == "西瓜放不进书包，因为它有点儿小。"


def test_back_and_reload_keep_controls_and_results(page):
    def state():
        page.wait_for_selector(".why[aria-busy=true]", state="detached")
        values = page.eval_on_selector_all("input, select, textarea", "all => all.map(c => [c.value, c.checked])")
        return values, page.inner_text("main")

    untouched = state()
    for control, value in {"sentence": NARROW, "layer-sentence": NARROW, "other": "cat", "score-1": "3"}.items():
        page.fill(f"#{control}", value)
    for control, value in {"cue": "wide", "row": "3", "column": "2", "key-width": "4", "pick": "animal"}.items():
        page.select_option(f"#{control}", value)
    page.uncheck("#scale")
    page.press("#step", "End")
    changed = state()
    page.goto("about:blank")
    page.go_back()
    assert state() == changed != untouched
    page.reload()
    assert state() == changed


def test_the_saved_picture_can_be_drawn_outside_a_browser(page):
    page.fill("#sentence", TIRED.replace(" too", " \x08too"))
    page.fill("#other", "narrow")
    with page.expect_download() as download:
        page.click("#save-both")
    assert download.value.suggested_filename == "the-animal-didnt-cross-tired-narrow.svg"
    download.value.save_as("twins.svg")
    texts = " ".join(node.text for node in ElementTree.parse("twins.svg").iterfind(".//{*}text"))
    assert all(part in texts for part in (TIRED, NARROW, "it → animal", "it → street"))
    assert not re.search(r"var\(|style|currentColor", Path("twins.svg").read_text("utf-8"))  # Impress reads none

    subprocess.run([program("rsvg-convert"), "twins.svg", "-o", "twins.png"], check=True)
    pixels = imread("twins.png")[..., :3]
    blue = np.abs(pixels - np.array([0, 0x72, 0xB2]) / 255).max(-1) < 0.15
    assert all(half.any(1).sum() > 70 and half.sum() > 1000 for half in np.array_split(blue, 2, axis=1))
    assert pixels[:15].min() == pixels[-15:].min() == pixels[:, :15].min() == pixels[:, -15:].min() == 1


def test_print_keeps_each_step_whole_and_its_bars(page):
    column(page, "#why", 3)
    titles = page.locator("section h2").all_inner_texts()
    ends = ["narrow", "The next steps", "division too", "no meaning", "one softmax", "short cut", "narrow", "guesses"]
    for paper in ("A4", "Letter"):
        page.pdf(path="handout.pdf", format=paper)
        text = subprocess.run(
            [program("pdftotext"), "-raw", "handout.pdf", "-"], capture_output=True, check=True
        ).stdout
        sheets = [" ".join(sheet.split()) for sheet in text.decode().split("\f")]
        for title, end in zip(titles, [*ends, "Attention right"], strict=True):
            assert any(end in sheet.partition(title)[2] for sheet in sheets), title
    number = str(1 + next(n for n, sheet in enumerate(sheets) if "Attention on two words" in sheet))
    subprocess.run(["pdftoppm", "-f", number, "-singlefile", "-r", "50", "-png", "handout.pdf", "sheet"], check=True)
    blue = np.abs(imread("sheet.png")[..., :3] - np.array([0, 0x72, 0xB2]) / 255).max(-1) < 0.05
    assert blue.sum(1).max() > 80  # the long bar of the two words


@pytest.mark.parametrize("config", LANGUAGES)
def test_on_a_phone_the_flip_is_in_view(visit, pages, config):
    page = visit(pages[config][0], viewport={"width": 360, "height": 640})
    pairs = {"#cue": "#windowed", "#step": "#learning-nouns", "#layer-cues": "#layer-summary", "#pick": "#own-answers"}
    for control, result in pairs.items():
        top, box = page.locator(control).bounding_box()["y"], page.locator(result).bounding_box()
        assert 0 < box["y"] + box["height"] - top < 500
    page.set_viewport_size({"width": 320, "height": 600})
    page.fill("#sentence", f"{'w' * 300} [{pages[config][1]['windowed'].info.language.pronoun}]")
    column(page, "#own .why", 3)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_without_scripts_it_says_so(visit, pages):
    assert "Scripts are off" in visit(pages["default"][0], java_script_enabled=False).inner_text("main")


def test_an_edit_to_python_alone_is_noticed(cli, toy, visit, monkeypatch):
    monkeypatch.setattr("whatsit.model.math", type("Edited", (), {"sqrt": staticmethod(lambda d_k: d_k)}))
    assert cli("lesson", *toy).status == 0
    page = visit("lesson-toy.html")
    assert "cannot reproduce" in page.inner_text("#puzzle") and "cannot reproduce" in page.inner_text("#own")
    assert not re.search(r"\d\.\d\d", "".join(page.locator(".live").all_inner_texts()))


def test_markup_stays_text_and_a_causal_page_says_what_it_is(cli, toy, visit):
    Path("toy/grammar/mine.yaml").write_text(TOY_FRAMES.replace("[tired, slow]", json.dumps(MARKUP)))
    wording = Path("toy/lesson.yaml")
    wording.write_text(wording.read_text("utf-8").replace("The puzzle", MARKUP[1]).replace("icy", MARKUP[0]), "utf-8")
    assert cli("lesson", *toy, "--set", "model.causal=true", "--out", "page.html").status == 0
    page = visit("page.html")
    page.fill("#sentence", f"it {' '.join(MARKUP)}")
    page.fill("#other", MARKUP[1])
    assert page.inner_text("#puzzle h2") == MARKUP[1]
    assert MARKUP[0] in page.text_content("#cue")
    assert "onerror" in page.text_content("#original .picture")
    assert set(MARKUP) <= set(page.evaluate("data.knownCues"))
    assert page.locator("img").count() == 0
    assert "model.causal=true" in page.inner_text("#switches")
    assert "NaN" not in page.inner_text("main")


def test_in_firefox(pages, tmp_path):
    """Playwright drives only its own build of Firefox, so this uses Mozilla's driver."""
    firefox = Marionette(bin=program("firefox-esr"), port=0, headless=True, gecko_log=str(tmp_path / "firefox.log"))

    def text(selector):
        Wait(firefox, 20).until(lambda _: not firefox.find_elements(By.CSS_SELECTOR, ".why[aria-busy=true]"))
        return firefox.find_element(By.CSS_SELECTOR, selector).text

    try:
        firefox.start_session()
        firefox.navigate(pages["default"][0].as_uri())
        assert "the weight on “street” falls" in text("#why-twins")
        for control, keys in {
            "sentence": TIRED,
            "other": "narrow",
            "layer-sentence": "The cats ran as they could",
        }.items():
            firefox.find_element(By.ID, control).clear()
            firefox.find_element(By.ID, control).send_keys(keys)
        assert text("#twin .verdict").startswith("it → street")
        assert "cats" in text("#layer-1")
        before = text("#own")
        firefox.navigate(pages["chinese"][0].as_uri())
        assert "它 → 马路" in text("#twins")
        firefox.go_back()
        assert text("#own") == before
        firefox.refresh()
        assert text("#own") == before
    finally:
        firefox.cleanup()
