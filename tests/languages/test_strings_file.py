import json
from pathlib import Path

import pytest
import yaml

from quizgen.english import all_entries
from tests.support import run, write

EXAM = "banks: [bayes-rule]\nquestions: [{id: car-rattle, points: 1.5}]\n"


def exam(strings, settings="strings: de.yaml\n"):
    write(Path("course/de.yaml"), strings)
    return write(Path("course/exam.yaml"), EXAM + settings)


def issued(path, out="out", status=0):
    return run("generate", path, "--out", out, "--seed", "1", "--format", "quiz,md", status=status)


def markdown(out="out"):
    return next(Path(out, "students").glob("*.md")).read_text(encoding="utf-8")


def test_strings_prints_every_entry_with_its_comments():
    printed = run("strings").stdout
    sections = yaml.load(printed, Loader=yaml.BaseLoader)
    flat = {f"{name}.{key}": text for name, entries in sections.items() for key, text in entries.items()}
    assert flat == all_entries()
    assert "  # How to answer\n" in printed


def test_the_untranslated_file_changes_nothing():
    issued(exam("", settings=""))
    run("strings", "--out", "course/en.yaml")
    issued(exam("", "strings: en.yaml\n"), out="second")
    assert markdown("second") == markdown()


def test_a_translation_is_never_overwritten():
    write(Path("de.yaml"), "paper.answer: Antwort\n")
    assert "exists already" in run("strings", "--out", "de.yaml", status=1).stderr
    assert Path("de.yaml").read_text(encoding="utf-8") == "paper.answer: Antwort\n"


@pytest.mark.parametrize(
    "strings",
    [
        "paper.points: '{points} Punkte'\npaper.question: Aufgabe {number}\n",
        "paper:\n  points: '{points} Punkte'\n  question: |\n    Aufgabe\n    {number}\ntake:\n",
        "paper.points: '{points} Punkte'\npaper: {question: 'Aufgabe {number}', points-one: ein Punkt}\n",
    ],
)
def test_flat_and_nested_keys_replace_some_wording(strings):
    issued(exam(strings, 'strings: de.yaml\ndecimal: ","\n'))
    assert "## Aufgabe 1 (1,5 Punkte)" in markdown()
    assert "**Answer:**" in markdown()


@pytest.mark.parametrize("command", ["list", "check", "show", "generate", "practice"])
def test_one_run_reports_every_fault(command):
    faults = [
        ("paper.pionts: Punkte", "Did you mean 'paper.points'?"),
        ("paper.question: Aufgabe {nummer}", "no field {nummer}"),
        ("paper.points: Punkte", "leaves out {points}"),
        ("paper.places: {places}", "can't be a mapping"),
        ("paper.name:", "is empty"),
        ("papers: {total: Summe}", "Did you mean 'paper'?"),
        ("student-id: Matrikelnummer", "Write 'paper.student-id'"),
        ("take: [a, b]", "must hold a mapping"),
        ("paper: {points: '{points} P.'}", "already given on line 3"),
        ("take.word-go: gehe zu", "must be one word"),
        ("practice.word-hint: Help", "are both"),
        ("take.ask: 'Antwort {{number}}'", "no field {{number}}"),
    ]
    output = run(command, exam("\n".join(line for line, _ in faults)), status=1).output
    reports = [" ".join(report.split()) for report in output.split("de.yaml:")[1:]]
    assert len(reports) == len(faults)
    for number, (report, (_, message)) in enumerate(zip(reports, faults, strict=True), 1):
        assert report.startswith(str(number))
        assert message in report
        assert "Fix:" in report
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("strings", "settings", "message"),
    [
        ("", "strings: fr.yaml", "exam.yaml:3: There is no strings file"),
        ("", "strings: [de.yaml]", "exam.yaml:3: 'strings' can't be a list"),
        ("", "decimal: comma", "exam.yaml:3: 'decimal' can't be 'comma'"),
        ("", "language: de_DE", "such as de or pt-BR"),
        ("- Antwort", "strings: de.yaml", "de.yaml:1: A strings file is a mapping"),
        ("paper.points: {points} Punkte", "strings: de.yaml", "starts with a {field} in quotes"),
    ],
)
def test_bad_settings(strings, settings, message):
    assert message in run("list", exam(strings, settings), status=1).stderr


def test_the_wording_is_part_of_the_exam_but_its_layout_is_not():
    issued(exam("paper.answer: Antwort"))
    issued(exam("# A comment\npaper:\n  answer: 'Antwort'"))
    for changed in (["paper.answer: Lösung"], ["paper.answer: Antwort", 'strings: de.yaml\ndecimal: ","']):
        assert "have changed" in issued(exam(*changed), status=1).stderr


def test_a_paper_has_its_tag_and_only_the_wording_for_sitting_it():
    issued(exam("paper.answer: Antwort\nsolution.given: 'Gegeben:'", "strings: de.yaml\nlanguage: DE-CH"))
    paper = json.loads(next(Path("out/students").glob("*.quiz")).read_bytes())
    assert paper["language"] == {"strings": {"paper.answer": "Antwort"}, "tag": "de-CH"}


def test_a_full_translation_for_an_earlier_release_still_loads():
    strings = (Path(__file__).parents[1] / "formats/every-string-1.yaml").read_text(encoding="utf-8")
    issued(exam(strings))
    assert yaml.safe_load(strings)["paper.question"].format(number=1) in markdown()
