"""No bank ships without solvers for its keys."""

import json
from pathlib import Path

from tests.support import run


def test_every_shipped_bank_has_solvers():
    banks = {json.loads(line)["bank"] for line in run("list", "--json").stdout.splitlines()}
    tested = {
        path.stem.removeprefix("test_").replace("_", "-") for path in Path(__file__).parent.glob("*.py")
    }
    assert banks - tested == set()
