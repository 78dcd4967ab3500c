"""Finding each student's own account or address, for certain or not at all."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from quizgen.classfiles.directory import is_same_name, loose_id, may_be_same_name, plain_id
from quizgen.records.key import Student
from quizgen.sending.channel import Address, Unmatched

_CROWD = 10  # an id that more accounts share is a placeholder, and tells nothing


class Account(NamedTuple):
    id: str  # the LMS's own number
    name: str
    identifiers: tuple[str, ...]  # student number, login, email
    id_is_exported: bool = False  # a roster from this LMS may give its own number
    obstacle: str = ""  # why nothing can be sent to it


def match_accounts(
    roster: Sequence[Student], accounts: Sequence[Account], missing: str
) -> dict[str, Address | Unmatched]:
    """By student id. `missing` is what to say of a student whom no account resembles."""
    holders = defaultdict(list)
    for account in accounts:
        for text in (*account.identifiers, *([account.id] if account.id_is_exported else [])):
            holders[loose_id(text)].append(account)

    def address(student: Student) -> Address | Unmatched:
        groups = [holders.get(loose_id(text), []) for text in student.identifiers]
        near = list(dict.fromkeys(one for group in groups if len(group) <= _CROWD for one in group))
        if not near:
            return Unmatched(f"fits more than {_CROWD} accounts" if any(groups) else missing)
        sure = [account for account in near if _is_theirs(account, student)]
        if len(sure) > 1:
            return Unmatched(f"fits more than one account: {', '.join(map(_shown, sure))}")
        if not sure:
            return Unmatched(f"may or may not be {_shown(near[0])}")
        return Unmatched(sure[0].obstacle) if sure[0].obstacle else Address(sure[0].id, _shown(sure[0]))

    return {student.id: address(student) for student in roster}


def unshared(addresses: Mapping[str, Address | Unmatched]) -> dict[str, Address | Unmatched]:
    holders = Counter(one.id.casefold() for one in addresses.values() if isinstance(one, Address))
    return {
        student: Unmatched(f"{one.shown} is also another student's address")
        if isinstance(one, Address) and holders[one.id.casefold()] > 1
        else one
        for student, one in addresses.items()
    }


def _is_theirs(account: Account, student: Student) -> bool:
    ours = set(map(plain_id, student.identifiers))
    shared = ours.intersection(map(plain_id, account.identifiers))
    if len(shared) > 1:
        return True
    if any(text == plain_id(student.id) or not text.isdigit() for text in shared):
        return may_be_same_name(student.name, account.name)
    # One system's number is somebody else's in another, so it takes the whole name to bear it out.
    alike = not set(map(loose_id, ours)).isdisjoint(map(loose_id, account.identifiers))
    return (alike or account.id in ours) and is_same_name(student.name, account.name)


def _shown(account: Account) -> str:
    return f"{account.name} ({account.id})".strip()
