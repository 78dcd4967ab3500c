"""What a sound bank becomes."""

import json
from importlib.resources import files

import pytest
import yaml
from jsonschema import Draft7Validator

from quizgen.authoring.bank import load_bank
from quizgen.authoring.source import SHIPPED
from quizgen.numeric import Fraction
from tests.support import EXAMPLES, write, write_bank

BANKS = [EXAMPLES / "worked.yaml", EXAMPLES / "randomised.yaml", *sorted(SHIPPED.glob("*.yaml"))]
EXAMS = [EXAMPLES / "midterm.yaml", *sorted(SHIPPED.glob("exams/*.yaml"))]


def template_of(folder, **question):
    return load_bank(str(write_bank(folder, question))).templates[0]


def test_yaml_retypes_nothing(tmp_path):
    text = "questions: [{id: 007, text: No, answer: 1, params: {x: [No, 0123, '3:1', 1e-3, 0.1, null]}}]"
    (template,) = load_bank(str(write(tmp_path / "bank.yaml", text))).templates
    assert template.id == "007"
    assert template.params["x"].options == ("No", 123, 3, Fraction(1, 1000), Fraction(1, 10), "null")


def test_params_come_after_those_that_they_use(tmp_path):
    params = {"c": "a + b", "b": {"from": "1", "to": "a"}, "a": "s.n", "s": [{"n": "3"}]}
    assert list(template_of(tmp_path, params=params, answer="c").params) == ["s", "a", "b", "c"]


@pytest.mark.parametrize(
    ("total", "own", "expected"),
    [
        ({}, {}, [1, 1, 1]),
        ({"points": 2}, {}, [Fraction(2, 3)] * 3),
        ({"points": 5}, {"points": 3}, [3, 1, 1]),
    ],
)
def test_parts_share_the_questions_points(tmp_path, total, own, expected):
    part = {"text": "Ask.", "answer": "1"}
    template = template_of(tmp_path, parts=[part | own, part, part], **total)
    assert [part.points for part in template.parts] == expected


@pytest.mark.parametrize("path", BANKS, ids=lambda path: path.stem)
def test_a_questions_source_can_be_copied_into_another_bank(tmp_path, path):
    templates = load_bank(str(path)).templates
    copy = write(tmp_path / "copy.yaml", "questions:\n" + "".join(one.source for one in templates))
    assert [one.fingerprint for one in load_bank(str(copy)).templates] == [
        one.fingerprint for one in templates
    ]


def test_comments_and_layout_leave_the_fingerprint_alone(tmp_path):
    def load(text):
        return load_bank(str(write(tmp_path / "bank.yaml", text))).templates[0]

    plain = load("questions: [{id: q, text: One two., answer: 1}]")
    laid_out = load("questions:\n- id: q\n  answer: '1'  # why\n  text: |\n    One\n    two.\n\n# End")
    assert laid_out.fingerprint == plain.fingerprint
    assert laid_out.source == "- id: q\n  answer: '1'  # why\n  text: |\n    One\n    two.\n"
    assert load("questions: [{id: q, text: One two., answer: 2}]").fingerprint != plain.fingerprint


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_bank_saved_on_windows(tmp_path, encoding):
    text = "title: Café\nquestions:\n- id: q\n  text: |\n    Déjà vu.\n  answer: 1\n"
    (tmp_path / "windows.yaml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    saved, clean = load_bank("windows.yaml"), load_bank(str(write(tmp_path / "clean.yaml", text)))
    assert (saved.title, saved.templates[0].source) == ("Café", clean.templates[0].source)


@pytest.mark.parametrize(("kind", "paths"), [("bank", BANKS), ("exam", EXAMS)])
def test_the_schemas_suit_an_editor_that_sees_yaml_types(kind, paths):
    schema = json.loads((files("quizgen.authoring") / f"{kind}.schema.json").read_bytes())
    Draft7Validator.check_schema(schema)
    for path in paths:
        # Editors read YAML 1.2, whose keys become JSON strings.
        typed = json.loads(json.dumps(yaml.load(path.read_bytes(), yaml.CSafeLoader)))
        Draft7Validator(schema).validate(typed)
        assert not Draft7Validator(schema).is_valid(typed | {"titel": "Misspelt"})
