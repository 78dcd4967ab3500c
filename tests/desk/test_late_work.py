"""Late work at the desk."""

from tests.grade.conftest import Exam


def test_the_deduction_is_set_waived_and_undone(serve):
    exam = Exam()
    exam.grade(exam.hand_in("roybob_LATE_7_2_a.yaml", "bob"), exam.hand_in("diazcara_8_3_a.yaml", "cara"))
    server = serve(exam.folder)
    page = server.page().follow("Late work")
    assert "can't be 'lots'" in page.send(amount="lots").text
    page = page.save(amount="10%")
    assert page.text("tbody") == "bob Bob Roy 3 0.3 2.7 of 3 (90%) Waive Not late"
    page = page.save(".late-waived")
    assert "Waived 3 of 3" in page.text("tbody")
    assert "2.7 of 3" in page.save(".late-unwaived").text("tbody")
    server.page("late/").save("header form")
    assert "Waived" in server.page("late/").text("tbody")

    cara = server.page("students/").follow("cara").save(".late-yes")
    assert cara.text("#score") == "2.7 of 3 (0.3 off for late work)"
    exam.grade("--strict")
    assert [(row["points"], row["late"]) for row in exam.table("grades")[1:]] == [
        ("3", "waived"),
        ("2.7", "yes"),
    ]

    assert "2.7" not in server.page("late/").save(amount="").text("tbody")
    assert "bob" not in server.page("late/").save(".late-no").text("tbody")
