"""Files of any size, for trying the limits."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

ARITHMETIC = {"params": {"n": {"from": 1, "to": 9}}, "text": "Double {{ n }}.", "answer": "2 * n"}


def many(pattern, count):
    return [pattern.format(n) for n in range(count)]


def bank(*questions):
    filled = [{"id": f"q{n}", **ARITHMETIC, **question} for n, question in enumerate(questions, 1)]
    return json.dumps({"questions": filled}, indent=1)


def small_questions(count):
    question = (
        "- id: q{0}\n  params:\n    n: {{from: 1, to: 9}}\n"
        "  text: Add {0} to {{{{ n }}}}.\n  answer: n + {0}\n"
    )
    return "questions:\n" + "".join(map(question.format, range(count)))


def chain(count, formula):
    """A question whose params each apply the formula to the one before."""
    params = {f"p{n}": formula.format(f"p{n - 1}") for n in range(1, count)}
    return bank(
        {"params": {"p0": {"from": 2, "to": 9}, **params}, "text": "Find it.", "answer": f"p{count - 1}"}
    )


def partition(states):
    names = [f"h{n}" for n in range(states)]
    given = {f"P({name})": f"1/{states}" for name in names} | {f"P(e | {name})": "n/10" for name in names}
    events = {"h": {name: name for name in names}, "e": "evidence"}
    return bank({"events": events, "given": given, "answer": "P(h0 | e)"})


def table(header, rows):
    return header + "\n" + "".join(f"s{n},{n % 19}\n" for n in range(rows))


def zipped(members):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members:
            archive.writestr(name, content)
    return file.getvalue()


def workbook(rows, after="", part=None):
    """An xlsx whose worksheet has a header, a student, and then this XML. `part` replaces another member."""
    file = io.BytesIO()
    Workbook().save(file)
    with ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["xl/worksheets/sheet1.xml"] = (
        '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>'
        f"{row('student', '1')}{row('s1', '4')}{rows}</sheetData>{after}</worksheet>"
    )
    return zipped((members | (part or {})).items())


def row(*texts):
    return "<row>" + "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts) + "</row>"
