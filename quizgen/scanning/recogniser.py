"""Reading a line of handwriting, with the recognition model that the rapidocr package ships."""

import re
from functools import cache
from heapq import nlargest
from importlib.metadata import distribution
from string import ascii_lowercase, digits
from typing import Any, NamedTuple

import cv2
import numpy as np

from quizgen.records.scans import ID_BOX
from quizgen.scanning.images import Pixels

_MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
_HEIGHT = 48

_RIVALS, _MOST_TEXTS = 3, 200  # for one character, and for the line
_UNUSUAL = 0.002  # how likely a text is beforehand that has none of the usual shapes, against one that has


class Expected(NamedTuple):
    """What a box may hold, by what its paper asks for. It knows nothing of the answer."""

    alphabet: dict[str, str]  # each character, with those that the model may take it for
    usual: re.Pattern[str]


_NUMERIC = {
    **{character: character for character in "347%/:=()+"},
    **{"0": "0OoDQ", "1": "1lI|", "2": "2Zz", "5": "5Ss", "6": "6bG", "8": "8B", "9": "9gq"},
    **{".": ".·", ",": ",，", "-": "-−—"},
}
_LETTERS = {small: small + small.upper() for small in ascii_lowercase}
_DECIMAL = r"(?:(?:0|[1-9]\d*)(?:[.,]\d+)?|[.,]\d+)"
_PROBABILITY = rf"0?[.,]\d+|[01]|{_DECIMAL}%|[1-9]\d*/[1-9]\d*"
EXPECTED = {
    "probability": Expected(_NUMERIC, re.compile(_PROBABILITY)),
    "percent": Expected(_NUMERIC, re.compile(rf"{_PROBABILITY}|\d\d?(?:[.,]\d+)?")),
    "count": Expected(_NUMERIC, re.compile(r"0|[1-9]\d*|[1-9]\d*(?:[.,]\d{3})+")),
    "odds": Expected(_NUMERIC, re.compile(rf"{_DECIMAL}(?:[:/]{_DECIMAL})?")),
    "number": Expected(_NUMERIC, re.compile(rf"-?{_DECIMAL}(?:%|/{_DECIMAL})?")),
    ID_BOX: Expected(_LETTERS | {character: character for character in digits + "-._@"}, re.compile(".*")),
}


class Line(NamedTuple):
    text: str
    confidence: float  # from 0 to 1
    places: list[float]  # of its characters, in pixels from the left


@cache
def _model() -> tuple[Any, dict[str, int]]:
    """With the output's column for each character. The first column is for none."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the pages are shared among processes
    path = str(distribution("rapidocr").locate_file(_MODEL))
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    characters = [*session.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    return session, {character: column for column, character in enumerate(characters, 1)}


def read_line(dark: Pixels, expected: Expected) -> Line:
    (session, columns), alphabet = _model(), expected.alphabet
    width = max(_HEIGHT // 2, round(dark.shape[1] * _HEIGHT / dark.shape[0]))
    picture = 1 - cv2.resize(dark, (width, _HEIGHT), interpolation=cv2.INTER_CUBIC).astype(np.float32) / 127.5
    [[steps]] = session.run(None, {"x": np.repeat(picture[None, None], 3, axis=1)})
    groups = [
        [0, columns[" "]],
        *([columns[one] for one in alike if one in columns] for alike in alphabet.values()),
    ]
    chances = np.stack([steps[:, group].sum(axis=1) for group in groups], axis=1)
    best, letters = chances.argmax(axis=1), ["", *alphabet]
    runs = np.split(np.arange(len(best)), np.flatnonzero(np.diff(best)) + 1)
    read = [run for run in runs if best[run[0]]]
    peaks = [chances[run[chances[run].max(axis=1).argmax()]] for run in read]
    texts = [(1.0, "")]
    for peak in peaks:
        rivals = [(float(peak[at]), letters[at]) for at in np.argsort(-peak)[:_RIVALS] if at]
        texts = nlargest(_MOST_TEXTS, ((a * b, text + letter) for a, text in texts for b, letter in rivals))
    weighed = [(chance * (1 if expected.usual.fullmatch(text) else _UNUSUAL), text) for chance, text in texts]
    weight, text = max(weighed)
    # A word or a sign beside the number shows as a step that the alphabet can't account for.
    confidence = min(weight / (sum(one for one, _ in weighed) or 1), float(chances.sum(axis=1).min()))
    return Line(text, confidence, [(run.mean() + 0.5) * dark.shape[1] / len(best) for run in read])
