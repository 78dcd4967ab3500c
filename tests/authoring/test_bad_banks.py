"""A faulty bank gets a message with its file, line, question and fix."""

from textwrap import dedent, indent

import pytest

from tests.support import run, write

MODEL = "events: {ill: is ill, pos: tests positive}\ngiven: {P(ill): 1%}\n"
ASKED = "text: Ask.\nanswer: 1\n"
COUNTED = ASKED + "events: {a: A, k: {x: X, y: Y, z: Z}}\n"


def bank_of(tmp_path, body):
    return write(tmp_path / "bank.yaml", "questions:\n  - id: q\n" + indent(dedent(body), "    "))


# A question, whose last line is at fault, and what the message must say.
STRUCTURE = [
    ("text: Ask.\nanswr: 1", "Did you mean 'answer'?"),
    (ASKED + "colour: red", "The keys here are"),
    (ASKED + "answer: 2", "'answer' is repeated"),
    (ASKED + "type: choise", "Did you mean 'choice'?"),
    (ASKED + "options: 27", "from 2 to 26"),
    (ASKED + "options: [1, 2]", "Written choices go under 'choices'"),
    (ASKED + "digits: two", "a whole number"),
    (ASKED + "points: 0", "above 0"),
    (ASKED + "points: 1e99999", "1,000 digits"),
    (ASKED + "params:", "'params' is empty"),
    (ASKED + "params: {n: {from: 1}}", "'n' has no 'to'"),
    (ASKED + "params: {n: []}", "too few items"),
    (ASKED + "mistakes: {few-digits: {value: 2}}", "a note that earns credit"),
    ("text: Ask.\nchoices: [" + ", ".join(map(str, range(27))) + "]", "the limit is 26"),
    ("parts: [" + "{text: a, answer: 1}, " * 27 + "]", "the limit is 26"),
]
TRAPS = [
    ("answer: 1\ntext: {{ n }} cars", "starts with '{{'"),
    ("answer: 1\ntext: {{ n }}", "starts with '{{'"),
    (ASKED + "params: {p: binomial(k, n, q)}", "splits 'binomial(k, ...)'"),
    (ASKED + "require: [max(a, b) > 1]", "splits 'max(a, ...)'"),
    (ASKED + "events: {a: A, b: B}\ngiven: {P(a, b): 0.2}", "splits 'P(a, ...)'"),
    (ASKED + "params: {p: [0,5, 1,5]}", "with a point"),
    (ASKED + "params: {p: [0,5; 1,5]}", "with a point"),
    (ASKED + "params: {p: [5%, 7,5%]}", "with a point"),
    (ASKED + "params: {n: [1,000]}", "thousands without a comma"),
    (ASKED + "params: {p: {from: 0,1, to: 0,9}}", "with a point"),
    (ASKED + "params:\n  p:\n    - 0,5", "with a point"),
    (ASKED + "params: {p: {from: 1, to:9}}", "a space after the colon"),
    ("text: Ask.\nanswer: 0,5", "with a point"),
    ('answer: 1\ntext: "Find $\\frac{1}{2}$"', "start of \\frac"),
    ('answer: 1\ntext: "Find $\\theta$"', "start of \\theta"),
    ('answer: 1\ntext: "Find $P(\\neg A)$"', "start of \\neg"),
    ('answer: 1\ntext: "Find $P(A \\mid B)$"', "backslash"),
    ("answer: 1\ntext: Urn #2 is picked.", "ends at 'Urn'"),
    ("answer: 1\ntext: Find the # of heads.", "ends at 'Find the'"),
    ("answer: 1\ntext: Two urns. #1 is red.", "as a comment"),
    ("answer: 1\ntext: Pick urn one or urn #2", "as a comment"),
    (ASKED + "given: {P(a): 1}\nevents:\n  a: from urn #1", "as a comment"),
    (ASKED + "events: {urn: {a: Urn #1, b: Urn #2}}", "'#'"),
    ("parts:\n  - {text: If so, how many, answer: 1}", "comma before 'how many'"),
    ("answer: 1\ntext: Note: this", "holds ': '"),
]
NAMES = [
    ("params: {share: 1}\ntext: Ask.\nanswer: shar", "Did you mean 'share'?"),
    ("text: Ask.\nanswer: binomal(1, 2, 0.5)", "Did you mean 'binomial', 'binomial_cdf'"),
    ("answer: 1\ntext: |\n  One\n\n  two {{ n }}", "'n' is not defined"),
    ("answer: 1\ntext: >\n  One\n  two\n  three {{ n }}", "'n' is not defined"),
    ("answer: 1\ntext: One\n  two\n  three {{ n }}  # why", "'n' is not defined"),
    ("answer: 1\ntext: |\n  One {{ 1 }}\n  two {{ 2 }", "has no '}}'"),
    (MODEL + "text: Ask.\nanswer: P(ill | poss)", "Did you mean 'pos'?"),
    (MODEL + "text: Ask.\nanswer: ill", "write P(ill)"),
    (MODEL + "text: Ask.\nanswer: N(ill)", "needs 'counts'"),
    (MODEL + "text: Ask.\nanswer: P(ill > 1)", "An event is needed"),
    (MODEL + "text: Ask.\nanswer: L(ill | pos)", "only as a key of 'given'"),
    (MODEL + "params: {n: [1, 2]}\ntext: Ask.\nanswer: P(n)", "no event 'n'"),
    (MODEL + ASKED + "params: {p: P(ill)}", "can't be used in params"),
    (MODEL + "answer: 1\ntext: See {{ steps }}", "in 'solution'"),
    (MODEL + "answer: 1\ntext: See {{ 2 * tree }}", "alone"),
    (MODEL + "answer: 1\ntext: See ${{ tree }}$", "in math"),
    (MODEL + "answer: 1\ntext: See {{ table(hide=[il]) }}", "Did you mean 'ill'?"),
    (MODEL + "answer: 1\ntext: See {{ frequencies(people) }}", "'people' is not defined"),
    ("answer: 1\ntext: See {{ table }}", "no model"),
    ("text: Ask.\nanswer: P(a)", "needs a model"),
    ("params: {s: [{who: cats}]}\nanswer: 1\ntext: A {{ s.woh }}", "Did you mean 's.who'?"),
    ("params: {s: [{who: cats}]}\nanswer: 1\ntext: A {{ s }}", "such as s.who"),
    ("parts:\n- {text: a, answer: 1}\n- {id: own, text: b, answer: own}", "'own' is not defined"),
    ("params: {n: 1}\nparts:\n- {id: n, text: b, answer: 1}", "already names"),
    (ASKED + "params: {false-alarm: 1}", "can't be used as a name"),
    (ASKED + "params: {a: b + 1, b: {from: 1, to: a}}", "a uses b uses a"),
    (ASKED + "params: {s: [{who: cats, n: 1}, {who: dogs}]}", "has no 'n'"),
    (ASKED + "params: {p: {from: 5%, to: 30%}}", "Add a 'step'"),
    (ASKED + "params: {p: {from: 9, to: 1}}", "is empty"),
    (ASKED + "params: {p: {from: 1, to: 9, step: 0}}", "is 0"),
]
MODELS = [
    (ASKED + "events: {a: A}\ngiven: {odds(a): 2}", "can't be given"),
    (ASKED + "events: {a: A}\ngiven: {L(a): 2}", "can't be given"),
    (ASKED + "events: {a: A, b: B}\ngiven: {P(a): P(b)}", "can't be used in params, events, givens"),
    (ASKED + "events: {u: {r: R, g: G}, v: {r: R, g: G}}\ngiven: {P(r): 1}", "u.r or v.r"),
    (COUNTED + "given: {P(k): 1}", "Name a state: x, y, z"),
    (COUNTED + "counts: {rows: a, columns: k, cells: [[1, 2, 3], [1, 2]]}", "needs 3 cells here, not 2"),
    (COUNTED + "counts: {rows: k, columns: a, cells: [[1, 2], [1, 2]]}", "needs 3 rows here, not 2"),
    (COUNTED + "given: {P(a): 1}\ncounts: {rows: a, columns: k, cells: [[1, 2, 3], [4, 5, 6]]}", "both"),
    (ASKED + "given: {P(a): 1}", "needs 'events'"),
    (ASKED + "events: {a: A}", "Add 'given' or 'counts'"),
    (ASKED + "assume: independence", "only to 'given'"),
]
CONTRADICTIONS = [
    ("text: Ask.\nchoices: [{text: a, correct: true}, b]\nanswer: 1", "doesn't go with 'choices'"),
    ("parts: [{text: a, answer: 1}]\nanswer: 1", "Move it into a part"),
    ("text: Ask.\nchoices: [{text: a, correct: true}, {text: b, correct: Yes}]", "type: multiple"),
    ("text: Ask.\nchoices: [{text: a, correct: false}, b]", "None of these choices"),
    ("text: Ask.\nchoices: [{text: a, correct: true}, a]", "is repeated"),
    ("text: Ask.\ntype: written\nanswer: 1", "Put it in 'solution'"),
    ("text: Ask.\ntype: true-false\nanswer: true\ndigits: 2", "'digits' doesn't go with"),
    ("text: Ask.\nanswer: 1 < 2", "type: true-false"),
    ("parts: [{text: a, answer: 1, points: 3}, {text: b, answer: 1}]\npoints: 3", "don't fit"),
    ("parts:\n- {text: a}", "no 'answer'"),
]
TEXTS = [
    ("answer: 1\ntext: |\n  a | b\n  -- | --\n  1 | 2 | 3", "more cells"),
    ("answer: 1\ntext: '" + "> " * 30 + "deep'", "nested"),
    ("answer: 1\ntext: 0&#xE000;9&#xE001;", "private-use"),
    ("answer: 1\ntext: |\n  See\n  ![urn](urn.png)", "not in this file's folder"),
    ("answer: 1\ntext: See ![urn](https://example.org/urn.png)", "outside"),
    ("answer: 1\ntext: " + "word " * 10_001, "50,000 characters"),
    ("text: Ask.\nanswer: " + "1 + " * 600 + "1", "2,000 characters"),
]
CASES = STRUCTURE + TRAPS + NAMES + MODELS + CONTRADICTIONS + TEXTS


@pytest.mark.parametrize(("body", "advice"), CASES, ids=[body.split("\n")[-1][:50] for body, _ in CASES])
def test_a_fault_is_named_at_its_line(tmp_path, body, advice):
    message = run("list", bank_of(tmp_path, body), status=1).stderr
    assert advice in message
    assert f"bank.yaml:{body.count(chr(10)) + 3}" in message
    assert "Fix: " in message


def test_one_run_reports_every_fault_in_order(tmp_path):
    bank = write(
        tmp_path / "bank.yaml",
        """
        titel: Faults
        questions:
          - id: first
            colour: red
            text: A {{ missing }} value.
            answer: 1 +
          - {id: second, text: Fine., anser: 1}
          - {id: first, text: Again., answer: 1}
        """,
    )
    message = run("list", bank, status=1).stderr
    places = [
        "yaml:1:",
        *(f"yaml:{n} (question first)" for n in (4, 5, 6)),
        "yaml:7 (question second)",
        "yaml:8",
    ]
    found = [message.index(place) for place in places]
    assert found == sorted(found)
    assert message.count("Fix: ") == len(places)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "is empty"),
        ("just words", "can't be 'just words'"),
        ("- id: q", "can't be a list"),
        ("title: T", "has no 'questions'"),
        ("questions: []", "too few"),
        ("questions: [{text: Ask., answer: 1}]", "has no 'id'"),
        ("questions: [{id: q, answer: 1}]", "has no 'text'"),
        ("questions: [{id: 'a:b', text: Ask., answer: 1}]", "no spaces, colons"),
        ("questions: " + "[" * 60 + "]" * 60, "nested more than 50"),
        ("#" * (5 << 20) + "\n\n", "limit of 5 MB"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "aliases"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(1000)), "50 deep"),
        ("questions:\n- &q {params: {a: [" + "1, " * 300 + "]}}\n" + "- *q\n" * 300, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_is_no_bank(tmp_path, text, problem):
    assert problem in run("list", write(tmp_path / "bank.yaml", text), status=1).stderr


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    bank_of(tmp_path, ASKED)
    assert "Did you mean 'bank.yaml'?" in run("list", "bnak.yaml", status=1).stderr


@pytest.mark.parametrize(
    "body",
    [
        "text: Ask. # a comment\nanswer: 1 #2 is wrong\npoints: 2 #two",
        "text: How many? #reword\nanswer: 1",
        "text: Pick an urn  #2 was too hard\nanswer: 1",
        "text: Pick an urn # 2 points, maybe\nanswer: 1",
        "text: 'Urn #2, or no.#3'\nanswer: 1",
        'text: "One $x$ line\\nnext, with $\\\\frac{1}{2}$"\nanswer: 1',
        ASKED + "params: {a: [1,2,3], b: [10, 20], c: [0.5,1.5, 2], d: ['0,5', smile :)]}",
        ASKED + "events: {a: A, b: B}\ncounts: {rows: a, columns: b, cells: [[1,2], [3,4]]}",
        ASKED + "events: {u: {r: R, g: G}, v: {r: R, g: G}}\ngiven: {P(u.r | v.g): 1}",
        ASKED + "events: {die: {1: , 2: }}\ngiven: {P(die.1): 1/2}",
        ASKED + "type: Choice\nas: PERCENT\ndigits: 1\ntolerance: 0.1",
        MODEL
        + "params: {ill: 1, tree: [oak], lambda: 2}\ntext: An {{ tree }}\nanswer: lambda * ill * P(ill)",
        MODEL
        + "params: {ask: [{event: ill}]}\ntext: Ask.\nanswer: P(ask.event | pos)\nsolution: So {{ steps }}",
    ],
)
def test_what_only_looks_like_a_fault_loads(tmp_path, body):
    assert '"question": "q"' in run("list", bank_of(tmp_path, body), "--json").stdout
