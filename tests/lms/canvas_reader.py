"""Reads a Canvas package as its importers do, silent faults included. It uses nothing of quizgen's.

`classic` follows the converter of Classic Quizzes, and `new` the parser behind New Quizzes.
"""

import re
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from html.parser import HTMLParser
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

IMPORTERS = ("classic", "new")
TOO_LONG = "The imported question text for this question was too long."


class _Page(HTMLParser):
    """What is left of some HTML on the screen: no inline drawings, no data addresses, no unknown tags."""

    def __init__(self, html):
        super().__init__()
        self.text, self.images, self.drawing = "", [], False
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.drawing |= tag == "svg"
        self.text += "\n" if tag in ("p", "tr") else " " if tag in ("td", "th") else ""
        if tag == "img" and not dict(attributes)["src"].startswith("data:"):
            self.images.append(dict(attributes)["src"])

    def handle_endtag(self, tag):
        self.drawing &= tag != "svg"

    def handle_data(self, data):
        self.text += "" if self.drawing else data


def shown(html):
    return re.sub(r"\n+", "\n", _Page(html).text).strip()


def pictures(html):
    return _Page(html).images


@dataclass
class Question:
    importer: str
    title: str
    type: str
    html: str
    feedback: dict
    choices: dict = field(default_factory=dict)  # HTML, by identifier
    right: set = field(default_factory=set)
    ranges: list = field(default_factory=list)

    @property
    def text(self):
        return shown(self.html)

    def typed(self, response, thousands=","):
        """The share of the points for what a student types, whose language groups digits by `thousands`."""
        if re.fullmatch(rf"-?\d{{1,3}}(\{thousands}\d{{3}})+", response):
            response = response.replace(thousands, "")
        if self.type != "numerical_question" or not re.fullmatch(r"-?\d*\.?\d+", response):
            return 0
        value = Decimal(response)
        if self.importer == "classic":
            value = value.quantize(Decimal("0.0001"), ROUND_HALF_UP)
        return int(any(low <= value <= high for low, high in self.ranges))

    def ticked(self, *positions):
        ticks = {list(self.choices)[position] for position in positions}
        if self.type != "multiple_answers_question":
            return int(ticks <= self.right)
        return max(Fraction(len(ticks & self.right) - len(ticks - self.right), len(self.right)), 0)


@dataclass
class Group:
    title: str
    pick: int
    points: Fraction
    questions: list


@dataclass
class Quiz:
    title: str
    groups: list
    settings: dict
    files: dict


def read_package(content, importer="classic"):
    package = ZipFile(BytesIO(content))
    resources = _parse(package.read("imsmanifest.xml")).findall("resources/resource")

    def paths(kind):
        return [one.find("file").get("href") for one in resources if one.get("type").endswith(kind)]

    [path] = paths("imsqti_xmlv1p2")
    assessment = _parse(package.read(path)).find("assessment")
    identifiers = [node.get("ident") for node in assessment.iter() if node.tag in ("item", "section")]
    assert len(set(identifiers)) == len(identifiers), "items that share an identifier replace each other"
    groups = []
    for section in assessment.findall("section/section"):
        assert section.find("section") is None, "a nested section loses the draw"
        selection = section.find("selection_ordering/selection")
        points = Fraction(selection.findtext("selection_extension/points_per_item", "1"))
        questions = [_question(item, importer) for item in section.findall("item")]
        groups.append(
            Group(section.get("title"), int(selection.findtext("selection_number")), points, questions)
        )
    # Settings are found only in a folder named after the assessment.
    meta = f"{assessment.get('ident')}/assessment_meta.xml"
    found = _parse(package.read(meta)) if meta in paths("learning-application-resource") else []
    files = {name: package.read(name) for name in paths("webcontent")}
    return Quiz(assessment.get("title"), groups, {node.tag: node.text for node in found}, files)


def _parse(content):
    root = ElementTree.fromstring(content)
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2]
    return root


def _question(item, importer):
    metadata = {
        one.findtext("fieldlabel"): one.findtext("fieldentry") for one in item.iter("qtimetadatafield")
    }
    html = item.findtext("presentation/material/mattext")
    feedback = {
        one.get("ident"): _comment(one.findtext(".//mattext")) for one in item.findall("itemfeedback")
    }
    kind = metadata.get("question_type", "short_answer_question")
    question = Question(
        importer, item.get("title"), kind, html if len(html) <= 16_384 else TOO_LONG, feedback
    )
    conditions = item.findall("resprocessing/respcondition")
    if kind == "numerical_question":
        assert item.find(".//render_fib").get("fibtype") == "Decimal"
        # The score is never read. Classic doesn't even need one.
        scored = [one for one in conditions if importer == "classic" or one.find("setvar") is not None]
        question.ranges = [_range(one, importer) for one in scored if one.find(".//varlte") is not None]
    for label in item.iterfind(".//render_choice/response_label"):
        question.choices[label.get("ident")] = label.findtext("material/mattext")
    for condition in conditions if question.choices else ():
        named = {one.text for one in condition.findall("conditionvar/varequal")}
        named |= {one.text for one in condition.findall("conditionvar/and/varequal")}
        if float(condition.findtext("setvar", "0")) > 0:
            question.right |= named
        elif importer == "classic":  # the last word on a choice sets its weight
            question.right -= named
    return question


def _comment(html):
    """A lone paragraph of text is kept as plain text, without its entities."""
    lone = re.fullmatch(r"<p>([^<]*)</p>", html)
    return re.sub(r"&\w+;", "", lone[1]) if lone else html


def _range(condition, importer):
    low, high = (Decimal(condition.findtext(f".//{bound}")) for bound in ("vargte", "varlte"))
    if condition.find(".//varequal") is None:
        return low, high
    centre = Decimal(condition.findtext(".//varequal"))
    margin = high - centre if importer == "classic" else centre - low
    return centre - margin, centre + margin
