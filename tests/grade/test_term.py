"""A made-up class of 300, through the commands alone. Students work from their papers, never from the key."""

import csv
import json
import random
import re
import zipfile
from fractions import Fraction
from pathlib import Path

from openpyxl import load_workbook

from tests.support import read_csv, run, write

BANK = """
    title: Midterm
    questions:
      - id: quiet-cars
        params: {n: {from: 11, to: 39, step: 1}}
        text: Of 100 cars, {{ n }} rattle. What is the chance that a car is quiet?
        answer: 1 - n / 100
      - id: two-urns
        params: {r: {from: 11, to: 39, step: 1}, g: {from: 51, to: 79, step: 1}}
        text: Two urns hold 100 balls each. The first has {{ r }} red, and the second {{ g }} green.
        parts:
          - {text: Find the chance of red from the first., answer: r / 100}
          - {text: Find the chance of green from the second., answer: g / 100, points: 2}
"""
WRITTEN = """
      - {id: explain, type: written, points: 2, text: Explain the base rate., solution: It weights.}
"""
WORTH = {"1": 1, "2a": 1, "2b": 2}
WRONG = "0.98"  # no answer or mistake of any variant
IDS = [f"{number:05}" for number in range(1001, 1302)]


def canvas_export(ids):
    rows = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Homework (17)", "Midterm (18)"],
        ["    Points Possible", "", "", "", "", "10.00", "60.00"],
        *([f"Madeup, No{one}", f"77{one}", one, f"user{one}", "A", "9.50", ""] for one in ids),
        ["Student, Test", "999", "", "0123456789abcdef0123456789abcdef01234567", "A", "", ""],
    ]
    return save(Path("canvas.csv"), rows)


def save(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def sit(paper, luck):
    """Answers to a paper that are each right with probability 3/4, and the points that they deserve."""
    text = paper.read_text(encoding="utf-8")
    n, r, g = (int(re.search(rf"(\d+) {word}", text)[1]) for word in ("rattle", "red", "green"))
    right = {"1": f"{100 - n}/100", "2a": f"0.{r}", "2b": f"{g}%"}
    answers = {number: answer if luck.random() < 0.75 else WRONG for number, answer in right.items()}
    return answers, sum(WORTH[number] for number in right if answers[number] != WRONG)


def answer_file(student, answers):
    return json.dumps({"student": student, "answers": answers})


def graded(folder):
    rows = read_csv(Path(folder, "results/grades.csv"))
    return {row["student"]: Fraction(row["points"]) for row in rows if row["status"] == "graded"}


def mark_essays(folder, luck):
    path = Path(folder, "marks.csv")
    rows = [row | {"points": str(luck.randrange(5) / 2), "comment": "Seen."} for row in read_csv(path)]
    save(path, [rows[0].keys(), *(row.values() for row in rows)])
    return {row["student"]: Fraction(row["points"]) for row in rows}


def in_gradebook(folder):
    rows = read_csv(Path(folder, "results/gradebook-canvas.csv"))[1:-1]
    assert "Homework (17)" not in rows[0]
    return {row["SIS User ID"]: Fraction(row["Midterm (18)"]) for row in rows if row["Midterm (18)"]}


def grade(*arguments):
    return run("grade", *arguments, "--feedback", "none").stdout


def test_a_term():
    luck = random.Random(5)
    *enrolled, late_add = IDS
    absentee, appellant = IDS[7], IDS[200]
    bank = write(Path("midterm.yaml"), (BANK + WRITTEN).replace("1 - n / 100", "n / 100"))
    generate = "generate", bank, "--format", "quiz", "--out", "midterm", "--roster"
    run(*generate, canvas_export(enrolled), "--seed", "a made-up term")
    run(*generate, canvas_export(IDS))

    work = {one: sit(Path(f"midterm/students/{one}.quiz"), luck) for one in IDS if one != absentee}
    tally = {one: Fraction(points) for one, (_, points) in work.items()}
    on_paper = IDS[150:300]
    with zipfile.ZipFile("submissions.zip", "w") as download:
        for one in work.keys() - {*on_paper, late_add}:
            content = answer_file(one, work[one][0] | {"3": "It sets the odds."})
            download.writestr(f"madeupno{one}_77{one}_5551_answers.json", content)
    workbook = load_workbook("midterm/instructor/answer-sheet.xlsx")
    header, *rows = workbook.active.iter_rows()
    for row in rows:
        if row[0].value in on_paper:
            for title, cell in zip(header, row, strict=True):
                cell.value = work[row[0].value][0].get(title.value, cell.value)
    workbook.save("typed.xlsx")
    assert "0 graded, 2 absent, 299 under review" in grade("midterm", "submissions.zip", "typed.xlsx")

    late = write(Path("late.json"), answer_file(late_add, work[late_add][0] | {"3": "Priors count."}))
    assert re.search(f"{late_add}: absent -> .*: a new submission", grade("midterm", late))

    for one, points in mark_essays("midterm", luck).items():
        tally[one] += points
    assert "more: an entry in marks.csv" in grade("midterm", "--strict")
    miskeyed = {one for one, (answers, _) in work.items() if answers["1"] != WRONG}
    assert graded("midterm") == {one: points - (one in miskeyed) for one, points in tally.items()}

    write(bank, BANK + WRITTEN)
    run("rekey", "midterm")
    grade("midterm", "--strict")
    changes = read_csv(Path("midterm/results/changes.csv"))
    assert {row["student"]: row["why"] for row in changes} == dict.fromkeys(miskeyed, "a new key (Q1)")
    assert graded("midterm") == tally

    write(
        Path("midterm/corrections.yaml"),
        f'students:\n  "{appellant}": {{points: {{2b: 1.5}}, reason: Sound method}}',
    )
    tally[appellant] += Fraction(3, 2) - 2 * (work[appellant][0]["2b"] != WRONG)
    said = run("grade", "midterm", "--strict", "--feedback", "full", "--gradebook", "canvas.csv").stdout
    assert "Changed for 1 student:" in said
    assert "Sound method" in Path(f"midterm/results/feedback/{appellant}.html").read_text(encoding="utf-8")
    assert graded("midterm") == tally
    assert in_gradebook("midterm") == {one: points * 10 for one, points in tally.items()}

    make_up = write(Path("make-up.yaml"), (BANK + WRITTEN).replace("Midterm", "Second sitting"))
    roster = write(Path("absent.csv"), f"student\n{absentee}\n")
    run("generate", make_up, "--roster", roster, "--format", "quiz", "--out", "make-up")
    answers, points = sit(Path(f"make-up/students/{absentee}.quiz"), luck)
    grade("make-up", write(Path("sat.json"), answer_file(absentee, answers | {"3": "It is the prior."})))
    tally[absentee] = points + mark_essays("make-up", luck)[absentee]
    grade("make-up", "--strict", "--gradebook", "midterm/results/gradebook-canvas.csv")
    assert in_gradebook("make-up") == {one: tally[one] * 10 for one in IDS}


def test_four_shared_papers():
    luck = random.Random(4)
    ids, bank = IDS[:300], write(Path("midterm.yaml"), BANK)
    roster = canvas_export(ids)
    run(
        "generate",
        bank,
        "--roster",
        roster,
        "--copies",
        4,
        "--format",
        "quiz",
        "--seed",
        "four",
        "--out",
        "x",
    )
    assert len(list(Path("x/students").iterdir())) == 4
    rows, tally = [], {}
    for seat, one in enumerate(ids[1:]):
        answers, tally[one] = sit(Path(f"x/students/{seat % 4 + 1}.quiz"), luck)
        rows.append([int(one), seat % 4 + 1, *answers.values()])
    mixed_up, unnamed = [row for row in rows if WRONG not in row][:2]
    sat = {f"{row[0]:05}": row[1] for row in (mixed_up, unnamed)}
    mixed_up[1], unnamed[1] = mixed_up[1] % 4 + 1, ""

    said = grade("x", save(Path("sheet.csv"), [["student", "version", *WORTH], *rows]))
    assert "297 graded, 1 absent, 2 under review" in said
    assert graded("x") == {one: points for one, points in tally.items() if one not in sat}
    lines = [f'students: {{"{one}": {{paper: {paper}}}}}' for one, paper in sat.items()]
    write(Path("x/corrections.yaml"), "\n".join(lines))
    grade("x", "--strict", "--gradebook", roster)
    assert graded("x") == tally
    assert in_gradebook("x") == {one: points * 15 for one, points in tally.items()}
