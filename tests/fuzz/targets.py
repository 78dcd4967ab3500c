"""Each target makes one random input and feeds it to the product, in the current folder.

It returns whether the input was accepted. A QuizgenError is a proper refusal; any other exception is a fault.
"""

import csv
import io
import json
import shutil
from pathlib import Path
from typing import get_args
from unittest.mock import patch
from xml.etree import ElementTree

from click.testing import CliRunner
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from rich.console import Console

from quizgen.classfiles.answer_files import read_answer_file
from quizgen.classfiles.rosters import read_roster
from quizgen.classfiles.sheets import read_sheet
from quizgen.classfiles.tables import TableOptions
from quizgen.cli import main
from quizgen.drawing.params import stored
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, Scope
from quizgen.expressions.functions import FUNCTIONS
from quizgen.lms.markup import LmsWriter
from quizgen.marking.responses import read_response
from quizgen.numeric import Fraction
from quizgen.records import document as doc
from quizgen.records.paper import PartType, Prompt, Scale
from quizgen.records.readings import Unreadable
from quizgen.rendering.html.fragments import HtmlWriter
from quizgen.rendering.markdown import document_markdown
from quizgen.rendering.math import check_math, math_text
from quizgen.rendering.terminal import printable
from tests.fuzz import grammars
from tests.fuzz.questions import question
from tests.support import read_csv, run, write, write_bank

LATEST = Path("latest-input")  # kept on disk, so that even a crash leaves it


def attempt(target, random):
    try:
        return TARGETS[target](random) is not False
    except QuizgenError as error:
        assert error.fix, error
        return False


def _noted(content):
    LATEST.write_bytes(content if isinstance(content, bytes) else content.encode())
    return content


def _succeeds(*arguments, typed=None):
    result = CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)
    assert result.exit_code in (0, 1), result.output
    return result.exit_code == 0


def _generated(bank, formats):
    shutil.rmtree("out", ignore_errors=True)
    return _succeeds("generate", bank, "--seed", "1", "--out", "out", "--format", formats)


def _exported(bank):
    for lms, name in (("moodle", "lms.xml"), ("canvas", "lms.zip")):
        Path(name).unlink(missing_ok=True)
        if (
            _succeeds("export", bank, "--to", lms, "--variants", 2, "--seed", 1, "--out", name)
            and lms == "moodle"
        ):
            ElementTree.parse(name)


def _bank(*questions):
    path = write_bank(Path(), *questions)
    _noted(path.read_bytes())
    return path


def expressions(random):
    source = _noted(grammars.damaged(random, grammars.expression(random), 0.1))
    stored(Expression.read(source).value(Scope({}, FUNCTIONS)))


def responses(random):
    kind = random.choice(["number"] * 4 + list(get_args(PartType)))
    choices = {"number": (), "written": (), "true-false": (("True",), ("False",))}
    offered = choices.get(kind, (("0.5",), (doc.Math(r"\frac12"),), ("none of these",)))
    prompt = Prompt("", (), kind, Fraction(1), random.choice(get_args(Scale)), 2, offered)
    return not isinstance(read_response(_noted(grammars.response(random)), prompt), Unreadable)


def math(random):
    latex = _noted(grammars.damaged(random, grammars.formula(random), 0.1))
    check_math(latex)
    document = (doc.Paragraph((doc.Math(latex),)), doc.DisplayMath(latex))
    try:
        math_text(latex, plain=True)
        Console(file=io.StringIO(), width=40).print(printable(document))
        document_markdown(document, {})
        for writer in (HtmlWriter({}), LmsWriter({}, "")):
            writer.blocks(document)
    except QuizgenError as error:
        raise AssertionError(f"A checked formula can't be printed: {error}") from None
    return latex


def printed_math(random):
    """A formula that passes the check must print as a PDF too."""
    bank = _bank({"text": f"So \\({math(random)} \\).", "answer": "1"})
    if not _generated(bank, "quiz"):
        return False
    run("generate", bank, "--out", "out", "--format", "pdf")
    return True


def texts(random):
    params = {"n": [-3, "5%", "1/7"], "w": [grammars.response(random) + "x"]}
    choices = [{"text": grammars.text(random) if random.random() < 0.3 else "x", "correct": True}, "no"]
    bank = _bank({"params": params, "text": grammars.text(random), "choices": choices})
    if not _succeeds("show", bank, "--seed", 1):
        return False
    _exported(bank)
    return _generated(bank, "quiz,md" + ",html,pdf" * (random.random() < 0.1))


# Many random questions can never be drawn, and the full search for a draw would take all the time.
@patch("quizgen.drawing.variants._MAX_DRAWS", 20)
def banks(random):
    bank = _bank(question(random))
    if not _succeeds("show", bank, "--seed", 1, "--draws", 2):
        return False
    _succeeds("check", bank, "--draws", 3)
    _exported(bank)
    if not _generated(bank, "quiz,md" + ",html,pdf" * (random.random() < 0.05)):
        return False
    key = read_csv(Path("out/instructor/key.csv"))
    write(
        Path("key.yaml"),
        "student: s\nanswers:\n" + "".join(f"  {r['number']}: '{r['answer']}'\n" for r in key),
    )
    run("grade", "out", "key.yaml", "--feedback", "none")
    marks = read_csv(Path("out/results/answers.csv"))
    assert {mark["status"] for mark in marks} <= {"right", "blank", "pending"}, (
        "The key must earn full marks."
    )
    return True


def _encoded(random, text):
    return _noted(text.encode(random.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252"]), "replace"))


def _table(random):
    rows = grammars.rows(random)
    if random.random() < 0.9:
        text = io.StringIO()
        csv.writer(text, delimiter=random.choice(",;\t")).writerows(rows)
        return "csv", _encoded(random, grammars.damaged(random, text.getvalue()))
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        odd = random.choice([1e300, 1e-300, 0.1, True, 12])
        book.active.append([ILLEGAL_CHARACTERS_RE.sub("", cell).replace("\uffff", "") or odd for cell in row])
    book.save(file)
    return "xlsx", _noted(file.getvalue())


def answer_files(random):
    read_answer_file(_encoded(random, grammars.answer_file(random)), random.choice(["a.yaml", "a.json"]))


def sheets(random):
    read_sheet(_table(random)[1], "sheet", TableOptions())


def rosters(random):
    _table(random)
    read_roster(LATEST, TableOptions())
    bank = write_bank(Path(), {"answer": "1"})
    shutil.rmtree("out", ignore_errors=True)
    return _succeeds("generate", bank, "--roster", LATEST, "--out", "out", "--format", "quiz,md")


def _fresh_exam():
    if not Path("issued").exists():
        parts = [
            {"id": "u", "text": "?", "answer": "2/7", "as": "probability"},
            {"text": "?", "answer": "1 / u"},
        ]
        bank = write_bank(
            Path(),
            {"answer": "1/3", "type": "choice"},
            {"parts": parts},
            {"type": "written", "solution": "Any."},
        )
        roster = write(Path("class.csv"), "student,name\ns1,Made Up\ns2,Not Real\n")
        run("generate", bank, "--roster", roster, "--seed", 1, "--out", "issued", "--format", "quiz")
    shutil.rmtree("exam", ignore_errors=True)
    shutil.copytree("issued", "exam")


def grading(random):
    """Whatever is handed in, the run ends well."""
    _fresh_exam()
    shutil.rmtree("in", ignore_errors=True)
    Path("in").mkdir()
    for n in range(random.choice([1, 1, 5])):
        suffix, data = (
            _table(random)
            if random.random() < 0.4
            else ("yaml", _encoded(random, grammars.answer_file(random)))
        )
        Path("in", f"file{n}.{suffix}").write_bytes(data)
    run("grade", "exam", "in")


def corrections(random):
    _fresh_exam()
    Path("exam/corrections.yaml").write_bytes(_encoded(random, grammars.corrections(random)))
    return _succeeds("grade", "exam", write(Path("sheet.csv"), "student,1,2a,2b,3\ns1,A,0.3,3.3,Because\n"))


def _slots(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _slots(holder[key])


def papers(random):
    """A .quiz file with one value replaced."""
    _fresh_exam()
    paper = json.loads(Path("exam/students/s1.quiz").read_bytes())
    paper["questions"][0]["text"] += [
        ["listing", [[["paragraph", [["math", "x"], ["strong", ["y"]]]]]], 1],
        ["table", [["a"], ["b"]], [[["1"], ["2"]]], "lr", True, True],
        ["tree", "9", [["branch", "a", "1", [["branch", "b", "2", []]]]], "A tree."],
    ]
    paper["language"] = {"strings": {"paper.points": "{points}"}, "decimal": ".", "tag": "en"}
    holder, key = random.choice(list(_slots(paper)))
    like = {
        str: ["", "zz", "1/0", "1." + "0" * 4000, "9" * 4000, grammars.text(random)],
        int: [-1, 0, 999, 10**18, 10**99],
    }
    holder[key] = random.choice(like.get(type(holder[key]), [[], {}, None, [holder[key]]]))
    Path("answers.yaml").unlink(missing_ok=True)
    Path("paper.quiz").write_bytes(_noted(json.dumps(paper).encode()))
    return _succeeds("take", "paper.quiz", "--out", "answers.yaml", typed="A\n0.3\n3\nBecause\n")


TARGETS = {
    target.__name__: target
    for target in (
        expressions,
        responses,
        math,
        printed_math,
        texts,
        banks,
        answer_files,
        sheets,
        rosters,
        grading,
        corrections,
        papers,
    )
}
