"""Plots in every output."""

import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from quizgen.lms.markup import LmsWriter
from quizgen.records.document import Series, plain_lines
from quizgen.rekey.printed import reads_alike
from quizgen.rendering.figures.plot_text import ASCII, plot_lines
from quizgen.rendering.markdown import document_markdown
from quizgen.rendering.pdf.layout import Layout
from quizgen.rendering.pdf.papers import paper_pdf
from quizgen.rendering.svg import figure_svg
from tests.rendering.plots import PLOTS
from tests.terminal.papers import paper


def labels(plot):
    return [node.text for node in ElementTree.fromstring(figure_svg(plot)).findall("{*}text")]


def test_ticks_are_round_and_whole_for_whole_values():
    assert labels(PLOTS["many"]) == ["0", "10", "20", "30", "40", "50", "k"]
    assert labels(PLOTS["tail"])[-10:] == [*"012345678", "Faulty <b> & `parts`"]
    assert labels(PLOTS["update"])[-4:-1] == ["0,8", "0,9", "1,0"]
    assert labels(PLOTS["data"])[-7:-1] == ["40", "50", "60", "70", "80", "90"]


@pytest.mark.parametrize("width", [30, 60, 80])
@pytest.mark.parametrize("name", PLOTS)
def test_a_plot_fits_the_terminal(name, width):
    assert max(map(len, plot_lines(PLOTS[name], width))) <= width


def test_characters_show_the_shading_and_the_counts():
    *_, lowest, _, ticks, _ = plot_lines(PLOTS["tail"], 60, ASCII)
    assert [lowest[ticks.index(value)] for value in "3456"] == ["#", "#", ":", ":"]
    rows = (line[3:] for line in plot_lines(PLOTS["data"], 60)[1:-3])
    assert re.findall(r"\d+", " ".join(rows)) == ["11", "7", "3", "2", "0"]


def test_without_a_label_no_height_can_be_read():
    assert not re.search(r"\d", "".join(plot_lines(replace(PLOTS["data"], y_label=""), 60)[:-2]))


def test_every_output_has_the_alternative_text():
    plots, sample = tuple(PLOTS.values()), paper()
    pdf, _ = paper_pdf(replace(sample, instructions=plots), Layout(), "abc")
    reader = PdfReader(BytesIO(pdf))
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    tagged = [one.get("/Alt") for one in objects if isinstance(one, dict) and one.get("/S") == "/Figure"]
    assert set(tagged) >= {plot.alt for plot in plots}
    writer = LmsWriter({}, "files/")
    assert re.findall('alt="(.*?)"', writer.blocks(plots)) == [plot.alt for plot in plots]
    assert len(writer.files) == len(plots)
    assert document_markdown(plots[:1], {}).endswith("```\n\nNine bars.")


def test_ticks_are_not_text_but_other_data_is_another_question():
    plot = PLOTS["data"]
    assert not "".join(plain_lines((plot,))).strip()
    assert reads_alike((plot,), (replace(plot, alt="Reworded."),))
    other = Series("", ((40, 3), *plot.series[0].points[1:]))
    assert not reads_alike((plot,), (replace(plot, series=(other,)),))
