import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def away_from_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QUIZGEN_DATA_DIR", str(tmp_path / "user-data"))


@pytest.fixture(autouse=True)
def no_text_given_to_quicktions():
    yield
    assert b"ab\0"[2:][0] == 0, "Read text with quizgen.numeric.from_digits: its docstring says why."
