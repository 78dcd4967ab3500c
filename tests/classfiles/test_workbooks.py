import os
import subprocess
import sys
from io import BytesIO

import pytest
from openpyxl import load_workbook

WRITE_ON_A_FULL_DISK = """
import resource, sys
from quizgen.classfiles.workbooks import SheetLine, answer_sheet
from quizgen.records.key import Student
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
lines = [SheetLine(Student(f"s{number}"), ["1"]) for number in range(200)]
sys.stdout.buffer.write(answer_sheet(lines, ["1"], "q0000000", ask_paper=False))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("with_lxml_if_installed", ["True", "False"])
def test_a_workbook_needs_no_temporary_file(with_lxml_if_installed):
    variables = os.environ | {"OPENPYXL_LXML": with_lxml_if_installed}
    done = subprocess.run([sys.executable, "-c", WRITE_ON_A_FULL_DISK], env=variables, capture_output=True)
    assert done.stderr == b""
    assert load_workbook(BytesIO(done.stdout))["Answers"]["A201"].value == "s199"
