"""Canvas: a student's files go in a comment on their submission, and the grade goes with it."""

import re
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.numeric import Fraction, short_text
from quizgen.records.key import Student
from quizgen.sending.accounts import Account, match_accounts
from quizgen.sending.canvas_api import CanvasApi, site_of
from quizgen.sending.channel import Address, Parcel, Unmatched

_ASSIGNMENT = re.compile(
    r"/courses/([0-9~]+)/(?:assignments/|gradebook/speed_grader\?(?:.*&)?assignment_id=)([0-9~]+)(?![^/?#&])"
)
_IDENTIFIERS = ("sis_user_id", "login_id", "email", "integration_id")
_HIDDEN = (
    "This assignment's grades are posted by hand, so students won't see these files until you choose "
    "Post Grades in Canvas's gradebook."
)


class CanvasChannel:
    def __init__(self, address: str, token: Callable[[], str], *, posts_grades: bool) -> None:
        site, found = site_of(address.strip()), _ASSIGNMENT.search(address.strip())
        if not (site and found):
            raise QuizgenError(
                "This is not the HTTPS address of an assignment in Canvas.",
                "Copy it from your browser: https://SITE/courses/NUMBER/assignments/NUMBER.",
            )
        self.destination = f"{site}/courses/{found[1]}/assignments/{found[2]}"
        self._course = f"{site}/api/v1/courses/{found[1]}"
        self._url = f"{self._course}/assignments/{found[2]}"
        self._posts_grades = posts_grades
        self._api = CanvasApi(site, token())
        self._assignment = self._api.get(self._url)
        if not self._assignment.get("published", True):
            raise QuizgenError("Students can't see this assignment.", "Publish it in Canvas.")
        if posts_grades and (why := _why_ungradable(self._assignment)):
            fix = "Change that in Canvas, or send the files without their grades."
            raise QuizgenError(f"No grade can be posted, since this assignment {why}.", fix)
        self.notes = [f"The assignment is '{self._assignment.get('name')}'."]
        if self._assignment.get("post_manually", self._assignment.get("muted")):
            self.notes.append(_HIDDEN)

    def addresses(self, roster: Sequence[Student]) -> Mapping[str, Address | Unmatched]:
        # Canvas keeps a submission, perhaps an empty one, for just those who are assigned.
        assigned = {one["user_id"]: one for one in self._api.pages(f"{self._url}/submissions?per_page=100")}
        query = "enrollment_type[]=student&include[]=email&per_page=100"
        accounts = [
            Account(
                str(user["id"]),
                user.get("name") or "",
                tuple(str(user[field]) for field in _IDENTIFIERS if user.get(field)),
                id_is_exported=True,
                obstacle=self._obstacle(assigned.get(user["id"])),
            )
            for user in self._api.pages(f"{self._course}/users?{query}")
        ]
        return match_accounts(roster, accounts, "nobody in the Canvas course has this id, login or email")

    def _obstacle(self, submission: dict[str, Any] | None) -> str:
        if submission is None:
            return "isn't given this assignment in Canvas"
        is_excused = self._posts_grades and submission.get("excused")
        return "is excused in Canvas, which a grade would undo" if is_excused else ""

    def deliver(self, parcel: Parcel, address: Address) -> None:
        url = f"{self._url}/submissions/{address.id}"
        fields = []
        if parcel.files:
            files = [self._api.upload(f"{url}/comments/files", *file) for file in parcel.files.items()]
            fields += [("comment[file_ids][]", number) for number in files]
            stamp = "".join(_stamp(parcel.digests))
            fields.append(("comment[text_comment]", f"{parcel.message.strip()}\n\n{stamp}"))
        if grade := parcel.grade:
            fields.append(("submission[posted_grade]", self._points(grade.share)))
            fields.append(("prefer_points_over_scheme", "true"))
            if grade.settles_lateness:  # Canvas applies the course's late policy to whatever is posted
                fields.append(("submission[late_policy_status]", "none"))
        self._api.put(url, fields)

    def has_arrived(self, digests: Mapping[str, str], address: Address) -> bool:
        """Canvas saves a grade before its comment, and posting a grade again does no harm."""
        url = f"{self._url}/submissions/{address.id}?include[]=submission_comments"
        return bool(digests) and _holds_files(self._api.get(url), digests)

    def close(self) -> None:
        """No connection is kept open."""

    def _points(self, share: Fraction) -> str:
        return short_text(share * Fraction(str(self._assignment["points_possible"])))


def _why_ungradable(assignment: dict[str, Any]) -> str:
    if assignment.get("grading_type") in ("pass_fail", "not_graded") or not assignment.get("points_possible"):
        return "isn't graded in points"
    if assignment.get("group_category_id") and not assignment.get("grade_group_students_individually"):
        return "gives one student's grade to their whole group"
    if assignment.get("moderated_grading") and not assignment.get("grades_published"):
        return "is moderated"
    return ""


def _stamp(digests: Mapping[str, str]) -> tuple[str, str]:
    """The end of a comment, in two halves: which files it has, and which version of them.

    Names and sizes wouldn't do, since a corrected mark may change neither.
    """
    texts = "/".join(digests), " ".join(digests.values())
    files, version = (sha256(text.encode()).hexdigest() for text in texts)
    return f"[{files[:4]}-", f"{version[:8]}]"


def _holds_files(submission: dict[str, Any], digests: Mapping[str, str]) -> bool:
    """Only the latest version counts: a mark may be changed, and changed back."""
    files, version = _stamp(digests)
    versions = [
        (comment["id"], comment["comment"])
        for comment in submission.get("submission_comments") or []
        if comment.get("attachments") and comment.get("author_id") != submission.get("user_id")
        if files in (comment.get("comment") or "")
    ]
    return bool(versions) and files + version in max(versions)[1]
