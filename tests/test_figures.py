from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import NARROW, TIRED, process
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

import whatsit
from whatsit.comparison import Comparison
from whatsit.grid import plan_grid
from whatsit.report import canvas, curves, figures, fonts
from whatsit.trial import measure

LONGEST = "The " + "W" * 60 + " didn't cross the road because it was too wide" + " and so" * 26 + "."


def assert_legible(figure):
    renderer = FigureCanvasAgg(figure).get_renderer()
    figure.draw(renderer)
    hidden = {
        text
        for axes in figure.axes
        if not axes.axison
        for axis in (axes.xaxis, axes.yaxis)
        for text in axis.findobj(Text)
    }
    labels = [text for text in figure.findobj(Text) if text.get_text() and text.get_visible() and text not in hidden]
    boxes = [text.get_window_extent(renderer) for text in labels]
    assert len(boxes) > 20
    assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())
    assert not [(a, b) for (a, one), (b, two) in combinations(zip(labels, boxes, strict=True), 2) if one.overlaps(two)]


def texts(figure):
    return [text.get_text() for text in figure.axes[0].texts]


def coloured(figure, colour):
    return [text.get_text() for text in figure.axes[0].texts if text.get_color() == colour]


def test_no_label_is_clipped_or_overlaps(default):
    results = default.resolve_all([LONGEST, TIRED])
    assert len(results[0].words) == 64
    assert_legible(results.figure(why=True, math=True))
    assert_legible(figures.bars_figure(results))
    assert_legible(figures.bars_figure(results, heads=True))
    assert_legible(curves.learning_figure(default.headline()))


@pytest.mark.parametrize(("suffix", "start"), [("png", b"\x89PNG"), ("SVG", b"<?xml"), ("pdf", b"%PDF")])
def test_the_suffix_picks_the_format(cli, default, suffix, start):
    assert cli("ask", "--run", default.run.folder, "--figure", f"new/a.{suffix}", TIRED).status == 0
    assert Path(f"new/a.{suffix}").read_bytes().startswith(start)


def test_another_suffix_is_refused(refused):
    assert ".png, .svg or .pdf" in refused("ask", "--figure", "a.docx", TIRED)


def test_a_dollar_stays_a_dollar(default):
    (axes,) = default.resolve(r"The $5 or $\frac hat <b> fell as it was cheap.").figure().axes
    assert sum(text.get_text() in ("$", "$ ?") for text in axes.texts) == 2
    assert not any(text.get_parse_math() for text in axes.texts)


def test_a_notebook_shows_the_picture(default):
    assert ElementTree.fromstring(default.resolve(TIRED)._repr_svg_()).tag.endswith("svg")


def test_a_notebook_shows_a_list_as_pictures_too(default):
    results = default.resolve_all([TIRED, NARROW] * 7)
    assert "the first 12 of 14 results" in results._repr_svg_()
    assert texts(results[:2].figure()) == texts(default.headline().figure())
    assert results[:2]._repr_svg_().count("<svg") == 1
    twins = default.resolve_all([TIRED, NARROW])  # a batch of another size rounds differently
    assert twins[:2]._repr_svg_() == default.headline()._repr_svg_()
    assert results[:0]._repr_svg_() is None
    with pytest.raises(whatsit.WhatsitError, match="up to 12 sentences"):
        results.save("a.png")


def test_every_figure_names_its_model(default):
    headline = default.headline()
    for figure in (headline.figure(), figures.bars_figure(headline), curves.learning_figure(headline)):
        assert "Model: default (one layer behind a window)" in texts(figure)


def test_the_textbooks_figure_does_not_look_like_a_success(textbook):
    headline = textbook.headline()
    said = texts(figure := headline.figure())
    assert "This model's attention cannot flip" in said
    first, second = (text for text in said if text.startswith("animal : street = "))
    animal, street = map(float, first.removeprefix("animal : street = ").split(" : "))
    assert first == second
    assert animal / street == pytest.approx(headline[0].attention[1] / headline[0].attention[5], rel=0.01)
    assert set(coloured(figure, canvas.BLUE)) <= {result.answer for result in headline}


def test_compare_draws_the_textbook_beside_the_model_that_flips(default, textbook):
    cells = plan_grid(["default", "textbook"], [], [])
    comparison = Comparison([measure(cell, m.headline()) for cell, m in zip(cells, (default, textbook), strict=True)])
    assert [row["flips"] for row in comparison] == [True, False]
    assert_legible(figure := comparison.figure())
    ratios = [text for text in texts(figure) if text.startswith("animal : street")]
    assert ratios[0] == ratios[1]
    assert (ratios[2].endswith(" : 1"), "= 1 : " in ratios[3]) == (True, True)
    assert "An answer can still be right while the attention is not" in " ".join(texts(figure))


def test_two_layers_are_both_drawn(toy):
    result = whatsit.load(toy[1], toy[3], "model.window=0 model.layers=2").resolve(TIRED)
    assert_legible(figure := result.figure())
    numbers = [text for text in texts(figure) if text[0].isdigit()]
    assert numbers == [f"{weight:.2f}" for layer in result.layers for head in layer for weight in head]


def test_the_arithmetic_shows_q_beside_both_nouns_keys(default):
    result, _ = headline = default.headline()
    said = texts(headline.figure(math=True))
    assert [said.count(name) for name in ("q(it)", "k(animal)", "k(street)")] == [2, 2, 2]
    dot = result.q[0, result.pronoun] @ result.k[0, 1]
    assert f"q·k = {dot:.1f}  →  score {dot / 32**0.5:.2f}  →  weight {result.attention[1]:.2f}" in said


def test_unknown_words_are_marked_and_unsure_highlights_nothing(default):
    assert "zorp ?" in texts(default.resolve(TIRED.replace("animal", "zorp")).figure())
    assert coloured(default.headline().figure(), canvas.BLUE) == ["animal", "street"]
    doubting = whatsit.api.Resolver(default.run._replace(info=default.run.info.model_copy(update={"threshold": 1.1})))
    figure = doubting.headline().figure()
    assert texts(figure).count("it → unsure") == 2
    assert coloured(figure, canvas.BLUE) == coloured(figure, canvas.ORANGE) == []


def test_four_sentences_fill_a_square(default):
    (axes,) = default.resolve_all([TIRED] * 4).figure().axes
    xs, ys = zip(*(text.get_position() for text in axes.texts if text.get_text() == "it → animal"), strict=True)
    assert (len(xs), len({*xs}), len({*ys})) == (4, 2, 2)


@pytest.fixture
def one_font(monkeypatch):
    monkeypatch.setattr(fonts, "installed", lambda: iter([fonts.BUNDLED]))
    fonts.drawable.cache_clear()
    yield
    fonts.drawable.cache_clear()


def test_without_a_chinese_font_the_answer_stands_and_no_figure_is_written(cli, default, one_font):
    status, out, err = cli("ask", "--run", default.run.folder, "--figure", "a.png", NARROW.replace("animal", "猫"))
    assert (status, "it -> street" in out, "install Noto Sans CJK" in err) == (2, True, True)
    assert not Path("a.png").exists()


@pytest.mark.filterwarnings("error")
def test_an_emoji_that_no_font_has_is_drawn_as_its_name(cli, default, one_font):
    status, out, err = cli("ask", "--run", default.run.folder, "--figure", "a.svg", NARROW.replace("animal", "🦕"))
    assert (status, err, "it -> street" in out) == (0, "", True)
    assert "[sauropod]" in Path("a.svg").read_text("utf-8")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_our_own_symbols_read_well_in_any_encoding(default, encoding):
    out = process("ask", "--run", default.run.folder, "--math", "--why", TIRED, PYTHONIOENCODING=encoding).stdout
    assert b"Divide by sqrt(d_k) = sqrt(32) = 5.657" in out
    assert b"\\" not in out


@pytest.mark.filterwarnings("error")  # matplotlib warns of each empty box
def test_chinese_figures_have_every_glyph(chinese):
    if not any(fonts.has(name, "它") for name in fonts.installed()):
        pytest.skip("needs a Chinese font")
    assert len(figures.save_run_figures(chinese.headline())) == 4
