import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from quizgen.classfiles.answer_files import answer_file_text, read_answer_file
from quizgen.errors import QuizgenError
from quizgen.records.marks import Submission

TEXT = st.text(st.characters(codec="utf-8"), max_size=30).map(str.strip)


@given(TEXT, TEXT)
@example("00246", "≈0.57")
def test_what_is_written_is_read_back(student, response):
    submission = Submission("a.yaml", student, {"1": response, "2a": "null"}, "3", "001e10")
    assert read_answer_file(answer_file_text(submission).encode(), "a.yaml") == submission


@pytest.mark.parametrize(
    "text",
    [
        "student: 00246\nanswers:\n  1: B, D\n  2a: 0.50\n  2b:\n",
        "Student ID: '00246'\r\nName: A\r\nANSWERS:\r\n  Q1: [B, D]\r\n  2(A): 0.50\r\n  Question 2b: ~\r\n",
        "student: 00246\nanswers:\n- 1: B, D\n- 2:\n    a: 0.50\n    b: null\n",
        "student: 00246\nanswers:\n1.: B, D\n2 a: 0.50\n2b: ''\n",
        "```yaml\nstudent:\xa000246\nanswers:\n\t1: B, D\n\t2a:\xa00.50\n\t2b:\n```\n",
        '{\n\t"student": "00246",\n\t"answers": {"1": ["B", "D"], "2a": 0.50, "2b": null}}',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_ways_of_typing_one_file(text, encoding):
    expected = Submission("a", "00246", {"1": "B, D", "2a": "0.50", "2b": ""})
    assert read_answer_file(text.encode(encoding), "a") == expected


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", "", "not an answer file"),
        ("a.yaml", "answers:\n  1: A\n  Q1: B", "given twice"),
        ("a.yaml", "answers:\n  1:A", "no space"),
        ("a.yaml", "answers: {1: &x A, 2: *x}", "alias"),
        ("a.yaml", "student: [a]\nanswers:", "not plain text"),
        ("a.json", '{"answers": {"1": "A", "1": "B"}}', "given twice"),
        ("a.json", '{"answers": {"1": "A",}}', "not valid JSON"),
        pytest.param("a.json", "[" * 100_000, "nested", id="deep"),
        pytest.param("a.yaml", "#" * 300_000, "256 KB", id="large"),
    ],
)
def test_faults_name_the_file_and_the_cause(name, text, cause):
    with pytest.raises(QuizgenError, match=f"^{name}.*{cause}"):
        read_answer_file(text.encode(), name)


@pytest.mark.parametrize(
    ("line", "saved"),
    [
        ('saved: "2026-03-09T14:05:00-05:00"', "2026-03-09T14:05:00-05:00"),
        ("saved: 2026-03-09T14:05:00+01:00", "2026-03-09T14:05:00+01:00"),
        ("Saved: last night", "last night"),
        ("saved:", None),
        ("saved: [Monday, noon]", None),
        ("", None),
    ],
)
def test_the_time_of_saving_is_read_as_text(line, saved):
    submission = read_answer_file(f"student: s1\n{line}\nanswers:\n  1: B\n".encode(), "a.yaml")
    assert submission == Submission("a.yaml", "s1", {"1": "B"}, saved=saved)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("response", ["½", "0.5×0.2", "1÷3", "2²", "“B”"])
def test_a_short_answer_with_a_symbol_is_read_in_any_usual_encoding(response, encoding):
    assert read_answer_file(f"1: {response}".encode(encoding), "a.yaml").answers == {"1": response}


def test_another_encoding_is_refused_and_not_guessed(caplog):
    with pytest.raises(QuizgenError, match="not text in UTF-8, UTF-16 or Windows-1252"):
        read_answer_file("1: šťastný".encode("cp1250"), "a.yaml")
    assert not caplog.records


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("# of heads over # of tosses", "# of heads over # of tosses"),
        ('The # of "heads": a\\b', 'The # of "heads": a\\b'),
        ("The # of heads\n    is small: 3", "The # of heads\nis small: 3"),
        ("The ratio of\n    # heads\n    to tosses", "The ratio of\n# heads\nto tosses"),
        ("\n    # of heads", "# of heads"),
        ("First.\n\nSecond, unindented.\n  Third.", "First.\n\nSecond, unindented.\nThird."),
        ("First.\n# of heads", "First.\n# of heads"),
        ("\n    - the # of heads\n    - tosses", "the # of heads\n, tosses"),
        ("&c and more", "&c and more"),
        ("Two\n    lines", "Two lines"),
        ("|\n    4: a # b\n    c", "4: a # b\nc"),
        ('"a\n    b: c # d"  # a comment', "a b: c # d"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_all_of_a_typed_answer_is_kept(typed, kept, line_end):
    text = f"# mine\nstudent: s1  # me\nanswers:  # below\n  1: {typed}\n  2:  # parts\n    a: B\n"
    submission = read_answer_file(text.replace("\n", line_end).encode(), "a.yaml")
    assert submission == Submission("a.yaml", "s1", {"1": kept, "2a": "B"})


@pytest.mark.parametrize("line", ["2) B", "Q2 B", "2:B", "    2: B"])
def test_a_mistyped_key_is_not_swallowed_by_the_answer_above(line):
    with pytest.raises(QuizgenError, match="not valid YAML"):
        read_answer_file(f"answers:\n  1: The # of heads\n{line}\n".encode(), "a.yaml")
