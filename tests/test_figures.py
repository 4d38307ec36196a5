from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import TIRED
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

from whatsit.report import figures, fonts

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
    texts = [text for text in figure.findobj(Text) if text.get_text() and text.get_visible() and text not in hidden]
    boxes = [text.get_window_extent(renderer) for text in texts]
    assert len(boxes) > 20
    assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())
    assert not [(a, b) for (a, one), (b, two) in combinations(zip(texts, boxes, strict=True), 2) if one.overlaps(two)]


def test_no_label_is_clipped_or_overlaps(default):
    results = default.resolve_all([LONGEST, TIRED])
    assert len(results[0].words) == 64
    assert_legible(figures.lines_figure(results))
    assert_legible(figures.bars_figure(results))
    assert_legible(figures.bars_figure(results, heads=True))
    assert_legible(figures.learning_figure(default.run, default.headline()))


@pytest.mark.parametrize(("suffix", "start"), [("png", b"\x89PNG"), ("SVG", b"<?xml"), ("pdf", b"%PDF")])
def test_the_suffix_picks_the_format(cli, default, suffix, start):
    assert cli("ask", "--run", default.run.folder, "--figure", f"new/a.{suffix}", TIRED).status == 0
    assert Path(f"new/a.{suffix}").read_bytes().startswith(start)


def test_another_suffix_is_refused(refused):
    assert ".png, .svg or .pdf" in refused("ask", "--figure", "a.docx", TIRED)


def test_a_dollar_stays_a_dollar(default):
    (axes,) = figures.lines_figure([default.resolve(r"The $5 or $\frac hat <b> fell as it was cheap.")]).axes
    assert [text.get_text() for text in axes.texts].count("$") == 2
    assert not any(text.get_parse_math() for text in axes.texts)


def test_a_notebook_shows_the_picture(default):
    assert ElementTree.fromstring(default.resolve(TIRED)._repr_svg_()).tag.endswith("svg")


def test_without_a_chinese_font_no_figure_is_written(cli, refused, chinese, monkeypatch):
    monkeypatch.setattr(fonts, "installed", lambda: iter([fonts.BUNDLED]))
    assert "install Noto Sans CJK" in refused("ask", "--run", chinese.run.folder, "--figure", "a.png", "它太累了")
    assert not Path("a.png").exists()


@pytest.mark.filterwarnings("error")  # matplotlib warns of each empty box
def test_chinese_figures_have_every_glyph(chinese):
    if not any(fonts.has(name, "它") for name in fonts.installed()):
        pytest.skip("needs a Chinese font")
    assert len(figures.save_run_figures(chinese.run, chinese.headline())) == 3
