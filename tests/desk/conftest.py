from contextlib import ExitStack

import pytest

from tests.desk.serving import served
from tests.html.conftest import pytest_generate_tests, running_browsers, visit  # noqa: F401


@pytest.fixture
def serve():
    """Starts `quizgen mark` on a folder."""
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(served(*arguments))
