"""Finding a student by an id as someone typed it, or by a file's name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from quizgen.classfiles.downloads import Label, Owner
from quizgen.records.key import Student

_LONGEST_RUN = 6  # words of a file's name that may spell one id or name
# As in `7.answers.yaml`, or `7.20260304T101500.answers.yaml` from a web paper.
_AFTER_THE_ID = re.compile(r"(?i)(\.\d{8}T\d{6})?([._ -]answers)?(\.[a-z]+)?$")


def plain_id(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().casefold()


def loose_id(text: str) -> str:
    """An id as a spreadsheet may leave it: `00246`, `246` and `246.0` are alike."""
    plain = plain_id(text)
    number = re.fullmatch(r"([0-9]+)(?:[.,]0+)?", plain)
    return number[1].lstrip("0") or "0" if number else plain


def _words(text: str) -> list[str]:
    """Without accents and apostrophes, which an LMS may drop from a file's name."""
    letters = unicodedata.normalize("NFKD", plain_id(text))
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f'’]", "", letters))


def is_same_name(name: str, other: str) -> bool:
    """Whether two names have the same words, in any order, and with or without a middle name."""
    shorter, longer = sorted((set(_words(name)), set(_words(other))), key=len)
    return shorter <= longer if len(shorter) > 1 else shorter == longer != set()


def may_be_same_name(name: str, other: str) -> bool:
    """Whether two names share a word, or one is unknown."""
    first, second = set(_words(name)), set(_words(other))
    return not first or not second or not first.isdisjoint(second)


def _index(pairs: Iterable[tuple[str, Student]]) -> dict[str, list[Student]]:
    index: dict[str, list[Student]] = defaultdict(list)
    for text, student in dict.fromkeys(pairs):
        index[text].append(student)
    return dict(index)


def _name_orders(student: Student) -> list[str]:
    """The full name run together, starting from each of its words: the family name may come first."""
    name = _words(student.name)[: 2 * _LONGEST_RUN]
    return ["".join(name[turn:] + name[:turn]) for turn in range(len(name))]


def _spellings(student: Student) -> list[str]:
    """How a file's name may spell a student: any identifier, or a name of several words."""
    orders = _name_orders(student)
    identifiers = ["".join(_words(text)) for text in student.identifiers]
    return identifiers + (orders if len(orders) > 1 else [])


def _may_write_from(student: Student, domain: str) -> bool:
    """Where the roster's address is at another institution, the same login may be someone else's."""
    own = [plain_id(text).partition("@")[2] for text in student.identifiers if "@" in text]
    return not own or any(f".{one}".endswith(f".{domain}") or domain.endswith(f".{one}") for one in own)


class Directory:
    def __init__(self, students: Sequence[Student]) -> None:
        identifiers = [(text, student) for student in students for text in student.identifiers]
        self._keys: dict[str, str] = {}
        self._ids = _index((plain_id(student.id), student) for student in students)
        self._plain = _index((plain_id(text), student) for text, student in identifiers)
        self._loose = _index((loose_id(text), student) for text, student in identifiers)
        self._spelled = _index((text, student) for student in students for text in _spellings(student))
        self._named = _index((text, student) for student in students for text in _name_orders(student))

    def find(self, text: str, *, zeros_lost: bool = False) -> list[Student]:
        """The students whom the id fits best. With `zeros_lost`, `246` fits `0246` as well as `246`."""
        plain, loose = plain_id(text), loose_id(text)
        alike = self._loose.get(loose, [])
        by_id = [student for student in alike if loose_id(student.id) == loose]
        exact = self._ids.get(plain)
        if exact:
            return by_id if zeros_lost and plain.isdigit() else exact
        # One student's 246, such as an LMS's own number, may be another's 00246.
        if by_id or (zeros_lost and plain.isdigit()):
            return alike
        return self._plain.get(plain) or alike or self._with_login_of(plain)

    def _with_login_of(self, address: str) -> list[Student]:
        """Those whose login or id starts an email address."""
        login, _, domain = address.partition("@")
        # An LMS's own number for a student is nobody's login.
        found = (self._ids if login.isdigit() else self._plain).get(login, []) if "." in domain else []
        return [one for one in found if _may_write_from(one, domain)]

    def knows(self, text: str) -> bool:
        """Whether the id is one student's. Without a roster, every id is."""
        return len(self.find(text)) == 1 if self._ids else bool(text)

    def key(self, text: str) -> str:
        """One spelling for all the ids that mean the same student."""
        if text not in self._keys:
            found = self.find(text)
            self._keys[text] = found[0].id if len(found) == 1 else loose_id(text)
        return self._keys[text]

    def _owners(self, owner: Owner) -> list[Student]:
        named = [one for name in owner.names for one in self._named.get("".join(_words(name)), [])]
        numbered = [one for one in self._plain.get(owner.lms_id, []) if one.aliases]
        identified = next(filter(None, map(self.find, owner.identifiers)), [])
        # The LMS's number tells namesakes apart, but may be someone else's id on another kind of roster.
        return [one for one in named if one in numbered] or named or numbered or identified

    def named_by(self, name: Label) -> list[Student]:
        """The students whom a file's or folder's name identifies."""
        if isinstance(name, Owner):
            return self._owners(name)
        words = _words(name)
        runs = [
            "".join(words[start:end])
            for start in range(len(words))
            for end in range(start + 1, min(start + _LONGEST_RUN, len(words)) + 1)
        ]
        # The 2 of 'quiz-2' is no student: a short id counts only as the whole name.
        telling = [run for run in runs if len(run) >= (4 if run.isdigit() else 3)]
        whole = self.find(_AFTER_THE_ID.sub("", name))
        return list(dict.fromkeys(whole + [one for run in telling for one in self._spelled.get(run, [])]))
