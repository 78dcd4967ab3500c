from pathlib import Path

import pytest

from quizgen.classfiles.rosters import read_roster
from quizgen.classfiles.tables import TableOptions, write_csv
from quizgen.errors import QuizgenError


def roster(content, **options):
    Path("class.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return [(one.id, one.name) for one in read_roster(Path("class.csv"), TableOptions(**options))]


@pytest.mark.parametrize(
    "text",
    [
        "student,name\n007,Zoë Müller\nb2,Bo Li\n",
        "Statistics, spring\r\n\r\nStudent ID;Name;;\r\n;;\r\n007;Zoë Müller\r\n b2 ;Bo Li;;\r\n",
        "```csv\nstudent,name\n007,Zoë Müller\nb2,Bo Li\n```\n",
        "Last name\tFirst name\tID\rMüller\tZoë\t007\rLi\tBo\tb2",
        'Student\nSTUDENT, NAME\n007, "Zoë Müller"\nSTUDENT, NAME\nb2, Bo Li\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_ways_of_saving_one_roster(text, encoding):
    assert roster(text.encode(encoding)) == [("007", "Zoë Müller"), ("b2", "Bo Li")]


def test_options_cover_other_layouts():
    content = "Číslo;Jméno\n1;Dvořák\n".encode("cp1250")
    assert roster(content, encoding="cp1250", id_column="číslo", name_column="Jméno") == [("1", "Dvořák")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("student\na\n\nb\na\n", "'a' is in rows 2 and 5"),
        ("student\nab\nAB\n", "rows 2 and 3, differ only in letter case"),
        ("student,name\n,Ann\n", ":2: This row has no student id"),
        ("student,name\n1,Lee, Ann\n", ":2: This row has more cells"),
        ('student,name\n1,"Ann\n2,Bob\n', ":2: This row can't be read"),
        ("student,name\n", "no students"),
        ("1,Ann\n2,Bob\n", "--id-column"),
        ("Student,ID\nAnn,1\n", "'Student' and 'ID' could each"),
        ("PK\x03\x04", "damaged workbook"),
        pytest.param("student\n" + "x\n" * 50_001, "50,000 rows", id="long"),
        pytest.param("student" + ",x" * 1000, "1,000 columns", id="wide"),
    ],
)
def test_faults_name_the_cause(text, cause):
    with pytest.raises(QuizgenError, match=cause):
        roster(text)


def test_written_tables_hold_no_formulas_and_read_back():
    names = ["=1+1", "+x", "@x", "-1+2", "-0.5", "'=x", "Zoë"]
    write_csv(Path("out.csv"), ["student", "name"], enumerate(names))
    content = Path("out.csv").read_bytes()
    expected = "\ufeffstudent,name 0,'=1+1 1,'+x 2,'@x 3,'-1+2 4,-0.5 5,''=x 6,Zoë "
    assert content.decode().replace("\r\n", " ") == expected
    assert [name for _, name in roster(content)] == names


def test_a_failed_write_leaves_the_old_table():
    write_csv(Path("out.csv"), ["a"], [[1]])
    with pytest.raises(ZeroDivisionError):
        write_csv(Path("out.csv"), ["a"], ([1 / n] for n in (1, 0)))
    assert Path("out.csv").read_text(encoding="utf-8-sig") == "a\n1\n"
