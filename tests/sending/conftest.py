import pytest

from tests.sending.post_office import post_office


@pytest.fixture
def office(monkeypatch):
    monkeypatch.setattr("quizgen.sending.mail.WAITS", (0, 0))
    with post_office() as office:
        yield office
