"""Runs the real commands on large and oversized input, under caps on memory and CPU time. Needs Linux.

python -m benchmarks.limits [WORD...]    only the trials whose name holds one of the words
"""

import json
import os
import resource
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.limits.courses import (
    class_list,
    copies,
    download,
    empty_folders,
    exams,
    graded,
    in_the_terms_place,
    worksheet,
)
from tests.limits.inputs import bank, chain, many, partition, row, small_questions, table, workbook, zipped

MEMORY, SECONDS = 2 << 30, 300
SHOW, GRADE = "show input.yaml q1 --json --seed 1", "grade exam input"
ROSTER = "generate bank.yaml --format quiz --out class --roster input"
SEND = "send exam papers --yes --via moodle --participants"
WORKSHEET, ADDRESSES, WORDING = (
    f"{SEND} input",
    *(f"{SEND} list.csv --{name} input" for name in ("roster", "strings")),
)
TERM = "term {}"  # its input names the folders
ANSWER = "student: s1\nanswers:\n  1: "


def never(condition):
    return bank({"params": {"n": {"from": 1, "to": 999}}, "require": f"{condition} < 0"})


def paper(text):
    issued = json.loads(Path("exam/students/1.quiz").read_bytes())
    issued["questions"][0]["text"] = text
    return json.dumps(issued)


def blank_pages(count, side=600):
    from pypdfium2 import PdfDocument

    document = PdfDocument.new()
    for _ in range(count):
        document.new_page(side, side).close()
    document.save(data := BytesIO())
    return data.getvalue()


def picture(mode, side, kind):
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = None
    Image.new(mode, (side, side)).save(data := BytesIO(), kind)
    return data.getvalue()


# Name: the command, the suffix of its input, and what makes that input.
TRIALS = {
    "over: bank of 50 MB": (SHOW, ".yaml", lambda: "#" * (50 << 20)),
    "over: bank of brackets": (SHOW, ".yaml", lambda: "[" * (4 << 20)),
    "over: bank of aliases": (
        SHOW,
        ".yaml",
        lambda: "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
    ),
    "over: expression of 1 MB": (SHOW, ".yaml", lambda: bank({"answer": "1+" * 500_000 + "1"})),
    "over: formula of 40 KB": (SHOW, ".yaml", lambda: bank({"text": "$" + "x+" * 20_000 + "x$"})),
    "over: tower of powers": (SHOW, ".yaml", lambda: bank({"answer": "9^9^9^n"})),
    "over: params that square": (SHOW, ".yaml", lambda: chain(60, "{}^2")),
    "over: 20,000 params": (SHOW, ".yaml", lambda: chain(20_000, "{} + 1")),
    "over: 5,000 parts": (SHOW, ".yaml", lambda: bank({"parts": [{"text": "?", "answer": "1"}] * 5000})),
    "over: 4,000 givens": (SHOW, ".yaml", lambda: partition(2000)),
    "over: 5,000 mistakes": (
        SHOW,
        ".yaml",
        lambda: bank({"mistakes": {f"m{n}": {"value": f"n + {n}"} for n in range(5000)}}),
    ),
    "over: 5,000 accepted": (SHOW, ".yaml", lambda: bank({"accept": many("n + {}", 5000)})),
    "over: 5,000 unknown names": (
        SHOW,
        ".yaml",
        lambda: bank({"params": dict(zip(many("p{}", 5000), many("pp{}", 5000), strict=True))}),
    ),
    "never: a cheap condition": (SHOW, ".yaml", lambda: never("n")),
    "never: beta_quantile": (SHOW, ".yaml", lambda: never("beta_quantile(n/1000, 50000.5, 3000)")),
    "never: binomial_cdf": (SHOW, ".yaml", lambda: never("binomial_cdf(2000 + n, 3300, 1/2)")),
    "never: 400 params": (
        SHOW,
        ".yaml",
        lambda: chain(400, "{} + 1").replace('"text"', '"require": "p0 < 0", "text"'),
    ),
    "over: a billion copies": ("generate bank.yaml --copies 1000000000", "", str),
    "over: a billion draws": ("show bank.yaml --json --draws 1000000000", "", str),
    "over: a billion variants": ("export bank.yaml --to moodle --variants 1000000000", "", str),
    "over: answer file of 50 MB": (GRADE, ".yaml", lambda: ANSWER + "1" * (50 << 20)),
    "over: answer file of brackets": (GRADE, ".yaml", lambda: ANSWER + "[" * 260_000),
    "over: response of 250 KB": (GRADE, ".yaml", lambda: ANSWER + "9" * 250_000),
    "over: zip of 60,000 members": (
        GRADE,
        ".zip",
        lambda: zipped((name, "") for name in many("{}.yaml", 60_000)),
    ),
    "over: zip of 600 MB": (
        GRADE,
        ".zip",
        lambda: zipped((name, bytes(1 << 20)) for name in many("{}.csv", 600)),
    ),
    "over: sheet of a million rows": (GRADE, ".csv", lambda: table("student,1", 10**6)),
    "over: roster of a million rows": (ROSTER, ".csv", lambda: table("student,name", 10**6)),
    "over: csv row of 50 million cells": (
        ROSTER,
        ".csv",
        lambda: "student,name\ns1" + "," * 50_000_000 + "x",
    ),
    "over: xlsx row of 20 million cells": (
        ROSTER,
        ".xlsx",
        lambda: workbook("<row>" + "<c/>" * 20_000_000 + "</row>"),
    ),
    "over: xlsx of a million rows": (ROSTER, ".xlsx", lambda: workbook(row("s") * 10**6)),
    "over: xlsx of 20 million empty cells": (
        ROSTER,
        ".xlsx",
        lambda: workbook(("<row>" + "<c/>" * 1000 + "</row>") * 20_000),
    ),
    "over: paper of a million paragraphs": (
        "take input.quiz --out a.yaml",
        ".quiz",
        lambda: paper([["paragraph", ["x"]]] * 10**6),
    ),
    "under: range of 10^100 values": (
        SHOW,
        ".yaml",
        lambda: bank({"params": {"n": {"from": 1, "to": "10^100"}}}),
    ),
    "under: check 10^100 values": (
        "check input.yaml",
        ".yaml",
        lambda: bank({"params": {"n": {"from": 1, "to": "10^100"}}}),
    ),
    "under: 500 params": (SHOW, ".yaml", lambda: chain(500, "{} + 1")),
    "under: 256 outcomes": (SHOW, ".yaml", lambda: partition(128)),
    "under: bank of 0.5 MB": (SHOW, ".yaml", lambda: small_questions(5_300)),
    "under: bank of 5 MB": (SHOW, ".yaml", lambda: small_questions(53_000)),
    "under: answer file of 20,000 answers": (
        GRADE,
        ".yaml",
        lambda: ANSWER + "1\n" + "".join(many("  9{}: 1\n", 20_000)),
    ),
    "under: sheet of 5,000 rows": (GRADE, ".csv", lambda: table("student,1", 5_000)),
    "under: sheet of 50,000 rows": (GRADE, ".csv", lambda: table("student,1", 50_000)),
    "under: roster of 5,000 rows": (ROSTER, ".csv", lambda: table("student,name", 5_000)),
    "over: scan of 20,000 pages": (GRADE, ".pdf", lambda: blank_pages(20_000)),
    "over: scan of 900 million pixels": (GRADE, ".png", lambda: picture("1", 30_000, "PNG")),
    "over: scan of 900 million pixels in a PDF": (GRADE, ".pdf", lambda: picture("1", 30_000, "PDF")),
    "under: scan of 69 million pixels": (GRADE, ".png", lambda: picture("RGBA", 8300, "PNG")),
    "under: scan of 69 million pixels in a PDF": (GRADE, ".pdf", lambda: picture("RGB", 8300, "PDF")),
    "under: scan of a page 5 metres wide": (GRADE, ".pdf", lambda: blank_pages(1, 14_400)),
    "under: roster of 50,000 rows": (ROSTER, ".csv", lambda: table("student,name", 50_000)),
    "over: send, worksheet of a million rows": (WORKSHEET, ".csv", lambda: worksheet(10**6)),
    "over: send, roster of a million rows": (ADDRESSES, ".csv", lambda: class_list(10**6)),
    "over: send, download of 60,000 members": (WORKSHEET, ".zip", lambda: download(60_000)),
    "over: send, download of 600 MB": (WORKSHEET, ".zip", lambda: download(600, work="x" * (1 << 20))),
    "over: send, numbers of 5,000 digits": (
        WORKSHEET,
        ".zip",
        lambda: download(3, "Made Up {0}_" + "9" * 5000),
    ),
    "over: send, folder names of 60 KB": (WORKSHEET, ".zip", lambda: download(500, "_1" * 30_000 + "{0}_")),
    "over: send, wording of 50 MB": (WORDING, ".yaml", lambda: "#" * (50 << 20)),
    "over: send, wording of brackets": (WORDING, ".yaml", lambda: "[" * 10**6),
    "over: send, 50,000 unknown strings": (
        WORDING,
        ".yaml",
        lambda: "".join(many("message.k{}: x\n", 50_000)),
    ),
    "under: send, worksheet of 50,000 rows": (WORKSHEET, ".csv", lambda: worksheet(50_000)),
    "under: send, roster of 50,000 rows": (ADDRESSES, ".csv", lambda: class_list(50_000)),
    "under: send, download of 50,000 folders": (WORKSHEET, ".zip", lambda: download(50_000)),
    "under: send, names of 100 KB": (
        ADDRESSES,
        ".csv",
        lambda: class_list(500, "s{0}," + "Made Up " * 12_500 + ",s{0}@example.edu"),
    ),
    "under: send, one address for 50,000": (
        f"{SEND} list.csv --force --roster input",
        ".csv",
        lambda: (
            Path("list.csv").write_text(worksheet(50_000, "Participant {},Made Up,a@example.edu"), "utf-8")
            and class_list(50_000, "s{},Made Up,a@example.edu")
        ),
    ),
    "under: send, one name for 50,000": (
        f"{SEND} list.zip --force --roster input",
        ".csv",
        lambda: (
            Path("list.zip").write_bytes(download(50_000, "Made Up_{}"))
            and class_list(50_000, "s{},Made Up,")
        ),
    ),
    "under: send papers to 5,000": (
        WORKSHEET.replace("exam", "class"),
        ".csv",
        lambda: graded(5000, "class"),
    ),
    "under: send feedback to 5,000": (
        WORKSHEET.replace("exam papers", "class feedback"),
        ".csv",
        lambda: graded(5000, "class"),
    ),
    "over: term of 2,000 folders": (TERM, "", lambda: copies(2000)),
    "over: term of 200 other classes of 30": (TERM, "", lambda: exams(200, 30, "c{}-")),
    "over: term, 3 GB in its page's place": (TERM, "", lambda: in_the_terms_place(3 << 30)),
    "under: term of 500 exams": (TERM, "", lambda: exams(500, 5)),
    "under: term of 180 other classes of 30": (TERM, "", lambda: exams(180, 30, "c{}-")),
    "under: term among 20,000 other folders": (TERM, "", lambda: empty_folders(20_000)),
    "under: term of 4 exams of 5,000": (TERM, "", lambda: exams(4, 5000)),
}


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def measure(command):
    """The exit status, CPU seconds, peak megabytes, and the start of what the command said."""
    with Path("said").open("w+", encoding="utf-8") as said:
        arguments = [sys.executable, "-m", "quizgen", *command.split()]
        child = subprocess.Popen(
            arguments, stdin=subprocess.DEVNULL, stdout=said, stderr=said, preexec_fn=cap
        )
        _, status, usage = os.wait4(child.pid, 0)
        said.seek(0)
        text = said.read(100_000)
    if "Traceback" in text:
        text = f"TRACEBACK {text[-100:]}"
    elif command.startswith("grade") and (review := Path("exam/results/review.csv")).exists():
        text = review.read_text(encoding="utf-8").partition("\n")[2] or text
    seconds = usage.ru_utime + usage.ru_stime
    return os.waitstatus_to_exitcode(status), seconds, usage.ru_maxrss >> 10, " ".join(text.split())[:130]


def write_apart(path, make):
    """In another process, since a child's peak memory starts from its parent's."""
    if not os.fork():
        content = make()
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        os._exit(0)
    os.wait()


def main(words):
    for name, (command, suffix, make) in TRIALS.items():
        if words and not any(word in name for word in words):
            continue
        with TemporaryDirectory() as folder:
            os.chdir(folder)
            Path("bank.yaml").write_text(bank({}), encoding="utf-8")
            if command.startswith(("grade", "take")):
                measure(f"generate bank.yaml --format {'pdf' if 'scan of' in name else 'quiz'} --out exam")
            if command.startswith("send"):
                write_apart(Path("list.csv"), lambda: graded(3))
            write_apart(Path(f"input{suffix}"), make)
            if command == TERM:
                command = TERM.format(Path("input").read_text(encoding="utf-8"))
            status, seconds, megabytes, said = measure(command + suffix * command.endswith("input"))
            print(f"{name:40} exit {status:2} {seconds:5.1f} s {megabytes:5} MB  {said}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
