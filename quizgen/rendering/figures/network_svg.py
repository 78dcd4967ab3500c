"""A Bayes network as SVG: causes above their effects, with no arrow through a box."""

from dataclasses import dataclass, field
from math import hypot
from statistics import fmean

from quizgen.records.document import Network
from quizgen.rendering.figures.drawing import GAP, Drawing, frame_height, frame_width, wrapped

_WIDTH = 390  # what fits on a phone. Labels wrap to keep within it, down to the narrowest
_NARROWEST, _WIDEST = 85, 190
_BETWEEN_ROWS, _BETWEEN_BOXES, _HEAD = 44, 14, 9


@dataclass(eq=False)
class _Stop:
    """A box, or without a label, the lane by which an arrow passes a row."""

    label: str | None
    above: list["_Stop"]
    lines: list[str] = field(default_factory=list)
    width: float = 0
    x: float = 0  # its middle
    bottom: float = 0


def network_svg(network: Network) -> str:
    rows, drawing = _rows(network), Drawing()
    for row in rows:
        room = min(max(_WIDTH / len(row) - 2 * _BETWEEN_BOXES, _NARROWEST), _WIDEST)
        for stop in row:
            if stop.label is not None:
                stop.lines = wrapped(stop.label, room)
                stop.width = frame_width(stop.lines)
    width, top = max(map(_span, rows)), float(GAP)
    for row in rows:
        # Standing below its causes keeps a box's arrows from crossing others.
        row.sort(key=lambda stop: fmean([cause.x for cause in stop.above] or [0]))
        left, height = GAP + (width - _span(row)) / 2, max(frame_height(stop.lines) for stop in row)
        for stop in row:
            stop.x, stop.bottom = left + stop.width / 2, top + height
            _draw(drawing, stop, top)
            left += stop.width + _BETWEEN_BOXES
        top += height + _BETWEEN_ROWS
    return drawing.svg(GAP + width, top - _BETWEEN_ROWS, network.alt)


def _span(row: list[_Stop]) -> float:
    return sum(stop.width + _BETWEEN_BOXES for stop in row) - _BETWEEN_BOXES


def _rows(network: Network) -> list[list[_Stop]]:
    depths: list[int] = []
    for node in network.nodes:
        depths.append(1 + max((depths[parent] for parent in node.parents), default=-1))
    rows: list[list[_Stop]] = [[] for _ in range(max(depths) + 1)]
    boxes: list[_Stop] = []
    for node, depth in zip(network.nodes, depths, strict=True):
        box = _Stop(node.label, [])
        for parent in node.parents:
            stop = boxes[parent]
            for passed in rows[depths[parent] + 1 : depth]:
                passed.append(stop := _Stop(None, [stop], width=GAP))
            box.above.append(stop)
        boxes.append(box)
        rows[depth].append(box)
    return rows


def _draw(drawing: Drawing, stop: _Stop, top: float) -> None:
    if stop.label is None:
        [cause] = stop.above
        drawing.line((cause.x, cause.bottom), (stop.x, top), (stop.x, stop.bottom))
        return
    left = stop.x - stop.width / 2
    drawing.box(left, top, stop.width, stop.bottom - top)
    drawing.text(stop.lines, stop.x, (top + stop.bottom) / 2)
    for place, cause in enumerate(sorted(stop.above, key=lambda cause: cause.x), 1):
        x = left + stop.width * place / (len(stop.above) + 1)
        scale = _HEAD / hypot(x - cause.x, top - cause.bottom)
        dx, dy = (cause.x - x) * scale, (cause.bottom - top) * scale
        drawing.line((cause.x, cause.bottom), (x, top))
        drawing.line((x + dx - dy / 2, top + dy + dx / 2), (x, top), (x + dx + dy / 2, top + dy - dx / 2))
