"""Any figure as standalone SVG."""

from quizgen.records.document import Figure, Network, Plot, Tree
from quizgen.rendering.figures.network_svg import network_svg
from quizgen.rendering.figures.plot_svg import plot_svg
from quizgen.rendering.figures.tree_svg import tree_svg


def figure_svg(figure: Figure) -> str:
    match figure:
        case Tree():
            return tree_svg(figure)
        case Plot():
            return plot_svg(figure)
        case Network():
            return network_svg(figure)
