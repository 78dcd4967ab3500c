from tests.grade.conftest import exam, make_exam

__all__ = ["exam", "make_exam"]
