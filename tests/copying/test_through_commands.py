from collections import defaultdict

from benchmarks.copying import typed_exam
from tests.support import read_csv, run, write


def test_a_copier_is_listed_until_the_sheet_is_put_right(tmp_path):
    folder = tmp_path / "exam"
    students = [f"s{n}" for n in range(40)]  # made up
    roster = write(tmp_path / "roster.csv", "\n".join(["student", *students]))
    exam = typed_exam(tmp_path)
    run("generate", exam, "--roster", roster, "--format", "quiz", "--seed", "tests", "--out", folder)
    keys = defaultdict(list)
    for row in read_csv(folder / "instructor" / "key.csv"):
        keys[row["paper"]].append(row["answer"])

    def grade(answers):
        rows = [["student", *map(str, range(1, 11))], *([one, *answers[one]] for one in students)]
        run("grade", folder, write(tmp_path / "sheet.csv", "\n".join(map(",".join, rows))))
        return read_csv(folder / "results" / "copying.csv")

    honest = {**keys, "s1": ["0.5"] * 10, "s2": [""] * 10}
    rows = grade({**honest, "s3": keys["s3"][:4] + keys["s7"][4:]})
    assert {(row["student"], row["other_students"]) for row in rows} == {("s3", "s7")}
    assert len(rows) >= 5
    for row in rows:
        at = int(row["number"]) - 1
        assert (row["response"], row["other_key"], row["own_key"]) == (*[keys["s7"][at]] * 2, keys["s3"][at])
    assert rows[0]["chance"] in (folder / "results" / "report.html").read_text(encoding="utf-8")

    assert grade(honest) == []
