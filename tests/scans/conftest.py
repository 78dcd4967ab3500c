from tests.desk.conftest import pytest_generate_tests, running_browsers, serve, visit  # noqa: F401
