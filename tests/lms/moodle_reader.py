"""Moodle XML read and marked by the rules of Moodle 4.3, silent faults and floats included.

It uses nothing of quizgen's. What Moodle would refuse fails an assertion.
"""

import html
import re
from base64 import b64decode
from dataclasses import dataclass, field
from xml.etree import ElementTree

SHARES = [n / 10 for n in range(11)] + [1 / n for n in (3, 4, 6, 7, 8, 9, 20)] + [2 / 3, 3 / 4, 5 / 6]
LEADING_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.I)
GAP_START = re.compile(
    r"\{(\d*):(NUMERICAL|NM|MULTICHOICE\w*|MC\w*|MULTIRESPONSE\w*|MR\w*|SHORTANSWER\w*|SA):"
)
SHARE = re.compile(r"=|%(-?\d+(?:[.,]\d*)?)%")


@dataclass
class Answer:
    text: str
    share: float
    feedback: str = ""
    tolerance: float = 0


@dataclass
class Box:
    """One thing to answer: a whole question, or a gap."""

    kind: str  # number, single, multiple or essay
    answers: list[Answer]
    weight: float = 1
    shuffled: bool = False

    def matching(self, response):
        """The answers that a typed text, or a list of ticked positions, is taken for."""
        if self.kind != "number":
            return [self.answers[index] for index in response]
        value = number(response)
        for answer in self.answers if value is not None else []:
            centre = stored(number(answer.text))
            reach = answer.tolerance + 1e-14 * max(answer.tolerance, abs(centre), 1e-14)
            if centre - reach <= value <= centre + reach:
                return [answer]
        return []

    def mark(self, response):
        return min(max(sum(answer.share for answer in self.matching(response)), 0), 1)

    def feedback(self, response):
        return " ".join(answer.feedback for answer in self.matching(response))


@dataclass
class Question:
    kind: str
    name: str
    text: str
    solution: str
    points: float
    boxes: list[Box]
    files: dict[str, bytes] = field(default_factory=dict)


def read_moodle(content):
    """The questions of each category, by its path below the top."""
    root = ElementTree.fromstring(content)
    assert root.tag == "quiz"
    categories = {}
    for element in root:
        if element.get("type") == "category":
            names = re.split("(?<!/)/(?!/)", element.findtext("category/text"))
            context, top, *path = (plain_name(name.replace("//", "/")) for name in names)
            assert (context, top) == ("$course$", "top")
            questions = categories.setdefault(tuple(path), [])
        else:
            questions.append(read_question(element))
    return categories


def plain_name(name):
    name = re.sub(r"<(?!\s)[^>]*>?", "", name.strip())
    assert 0 < len(name) <= 255
    return html.unescape(name)


def shown(markup):
    """The text that a browser would show."""
    return html.unescape(re.sub("<[^>]*>", "", markup))


def number(text):
    """In English a comma separates thousands, and whatever follows the number is ignored."""
    found = LEADING_NUMBER.match(text.replace(" ", "").replace(",", ""))
    return float(found[0]) if found else None


def stored(value):
    return float(f"{value:.14g}")


def read_question(element):
    kind, files = element.get("type"), {}
    for holder in element.iter():
        own = {file.get("name"): b64decode(file.text) for file in holder.findall("file")}
        assert set(re.findall(r'@@PLUGINFILE@@/?([^"\s<]*)', holder.findtext("text", ""))) == set(own)
        files |= own
    text, points = element.findtext("questiontext/text"), float(element.findtext("defaultgrade", 1))
    if kind == "cloze":
        text, boxes = read_gaps(text)
        points = sum(box.weight for box in boxes)
        assert points < 100_000
    else:
        boxes = [] if kind == "description" else [read_box(element, kind)]
    if kind == "numerical":
        text = re.sub("_{5,}", "<input>", text, count=1)
    for box in boxes:
        check_key(box)
    name, solution = plain_name(element.findtext("name/text")), element.findtext("generalfeedback/text", "")
    return Question(kind, name, text, solution, points, boxes, files)


def read_box(element, kind):
    answers = [
        Answer(
            answer.findtext("text").strip(),
            float(answer.get("fraction")) / 100,
            answer.findtext("feedback/text", ""),
            stored(number(answer.findtext("tolerance", "0"))),
        )
        for answer in element.findall("answer")
    ]
    for answer in answers:
        assert any(abs(abs(answer.share) - share) < 1e-5 for share in SHARES), "Moodle refuses the file"
    if kind == "truefalse":
        assert [answer.text for answer in answers] == ["true", "false"]
        assert sorted(answer.share for answer in answers) == [0, 1]
    choosing = "multiple" if element.findtext("single") == "false" else "single"
    kinds = {"numerical": "number", "essay": "essay", "truefalse": "single", "multichoice": choosing}
    return Box(kinds[kind], answers, shuffled=element.findtext("shuffleanswers") in ("true", "1"))


def check_key(box):
    shares = [answer.share for answer in box.answers]
    assert all(answer.text for answer in box.answers)
    if box.kind == "multiple":
        assert round(sum(share for share in shares if share > 0), 2) == 1
    elif box.kind != "essay":
        assert max(shares) == 1


def read_gaps(text):
    boxes = []
    while start := GAP_START.search(text):
        # The first brace without a backslash ends the gap, even in the middle of a formula.
        body = re.match(r"(.*?)(?<!\\)\}", text[start.end() :], re.S)
        boxes.append(read_gap(start[2], body[1], int(start[1] or 1)))
        text = f"{text[: start.start()]}{{#{len(boxes)}}}{text[start.end() + body.end() :]}"
    assert boxes
    assert re.findall(r"\{#(\d+)\}", text) == [str(n + 1) for n in range(len(boxes))]
    return text, boxes


def read_gap(name, body, weight):
    kind = "number" if name[0] == "N" else "multiple" if name.startswith(("MULTIR", "MR")) else "single"
    answers, explicit = [], False
    for alternative in re.split(r"(?<!\\)~", body):
        prefix = SHARE.match(alternative)
        share = 0 if not prefix else 1 if prefix[0] == "=" else float(prefix[1].replace(",", ".")) / 100
        explicit |= bool(share and prefix[1])
        pieces = re.split(r"(?<![\\&])(?<!&amp;)#", alternative[prefix.end() if prefix else 0 :], maxsplit=1)
        text, feedback = (html.unescape(p).replace("\\}", "}").replace("\\#", "#") for p in [*pieces, ""][:2])
        assert "@@PLUGINFILE@@" not in text + feedback, "a gap has no files"
        answers.append(Answer(text, round(share, 7), feedback))
        if kind == "number":
            value, tolerance = re.fullmatch(r"(-?[\d.]+)(?::([\d.]+))?", text).groups("0")
            answers[-1].text, answers[-1].tolerance = value, stored(float(tolerance))
    if kind == "multiple":
        total = sum(answer.share for answer in answers if answer.share > 0)
        for answer in answers:
            if answer.share > 0 or not explicit:
                answer.share = round((answer.share if answer.share > 0 else -1) / total, 7)
    return Box(kind, answers, weight, shuffled=bool(re.search("(_[VH]?|^M[CR][VH]?)S$", name)))
