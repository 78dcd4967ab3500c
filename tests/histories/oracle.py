"""Each student's grade, or why a person must look first. It knows nothing of how quizgen works.

Statements have these topics. An entry is (source, the id written on it).

    ("cell", entry, number)       the text, "" once cleared
    ("handed in", entry)          "file" or "sheet"
    ("deleted", source)           its file is missing from this folder
    ("withdrawn", source)         set aside, or ignored as a whole
    ("ignore", entry)             its cells at the time
    ("use", entry)                a Use
    ("blank", entry)              it really has no answers
    ("answers" | "points" | "mark", student, number)
    ("sat", student)              though nothing of theirs came in
    ("paper", student)            which shared paper, where no submission says
    ("drop" | "full-credit", part)
    ("key",)                      the Key
"""

from fractions import Fraction
from typing import NamedTuple

from tests.histories.documents import meant, mistyped
from tests.histories.statements import Judged
from tests.histories.world import ESSAY, STUDENTS


class Use(NamedTuple):
    student: str
    cells: dict
    shown: dict  # as they will be if its slips were meant
    passed_over: dict  # what each rival entry showed


class Share(NamedTuple):
    percent: int


class Doubt(NamedTuple):
    why: str
    number: str | None = None
    # The rules ask for a review, but the grade is the same whichever way it goes.
    moot: bool = False


class Expected(NamedTuple):
    points: Fraction | None  # None for an absent student
    possible: int | None
    doubts: list[Doubt]


def _is_settled(slip, said):
    """The same slip was made on two copies of the folder, and has been answered on one."""
    twins = (seen for other in said if other.instead is None for seen in other.seen)
    return slip.instead is not None and any(
        (twin.topic, twin.value, twin.instead) == (slip.topic, slip.value, slip.instead) for twin in twins
    )


class Oracle:
    def __init__(self, world, statements, key):
        self.world, self.statements, self.key = world, statements, key
        self.standing = statements.standing()
        self.entries = {topic[1]: said[0].value for topic, said in self._about("handed in")}
        self._cells = {entry: {} for entry in self.entries}
        for (_, entry, number), said in self._about("cell"):
            self._cells[entry][number] = [s for s in said if not _is_settled(s, said)]

    def said(self, *topic):
        return self.standing.get(topic, [])

    def _about(self, kind):
        return [(topic, said) for topic, said in self.standing.items() if topic[0] == kind]

    def cells(self, entry):
        """Each answer that the entry has, or may have: more than one where its copies disagree."""
        texts = {number: {s.value for s in said if s.value} for number, said in self._cells[entry].items()}
        return {number: values for number, values in texts.items() if values}

    def shown(self, entry):
        cells = self._cells[entry].items()
        texts = {n: {s.value if s.instead is None else s.instead for s in said} - {""} for n, said in cells}
        return {number: values for number, values in texts.items() if values}

    def slips(self, entry):
        return [n for n, said in self._cells[entry].items() if any(s.instead is not None for s in said)]

    def owner(self, entry):
        uses = self.said("use", entry)
        return uses[-1].value.student if uses and not self._is_unchosen(entry, uses[-1]) else entry[1]

    def _is_unchosen(self, entry, use):
        """Another was chosen over it since, and it has changed."""
        later = [one for _, said in self._about("use") for one in said if use in one.seen]
        return use.value.cells != self.cells(entry) and any(entry in one.value.passed_over for one in later)

    def is_in_play(self, entry):
        emptied = self.entries[entry] == "sheet" and not self.cells(entry) and not self.slips(entry)
        ignored = any(s.value == self.cells(entry) for s in self.said("ignore", entry))
        return not (emptied or ignored or self.said("withdrawn", entry[0]) or self._has_id_corrected(entry))

    def submissions(self, student):
        return [entry for entry in self.entries if self.owner(entry) == student and self.is_in_play(entry)]

    def strangers(self):
        """Entries that are nobody's, which review.csv must list."""
        return [e for e in self.entries if self.owner(e) not in STUDENTS and self.is_in_play(e)]

    def _has_id_corrected(self, entry):
        source, written_id = entry
        is_cleared = self.slips(entry) and set(self.slips(entry)) >= self.cells(entry).keys()
        return written_id not in STUDENTS and is_cleared and (source, meant(written_id)) in self.entries

    def counted(self, student):
        """The student's submissions, without those that a `use` passed over."""
        entries = self.submissions(student)
        uses = [
            use
            for e in entries
            for use in self.said("use", e)
            if self.shown(e) in (use.value.cells, use.value.shown)
        ]

        def passed_over(entry):
            return any(
                use.value.passed_over.get(entry) in (self.shown(entry), self.cells(entry))
                and not any(use in later.seen for later in self.said("use", entry))
                for use in uses
            )

        return [entry for entry in entries if not passed_over(entry)]

    def handed_in(self, student, number):
        cells = (self.shown(e) if self._was_passed_over(e) else self.cells(e) for e in self.counted(student))
        return {text for answers in cells for text in answers.get(number, ())}

    def _was_passed_over(self, entry):
        """It has changed since. What it held then was turned down, so losing that is no slip."""
        uses = (use.value for _, said in self._about("use") for use in said)
        held = self.cells(entry).items()
        return bool(self.slips(entry)) and any(
            entry in use.passed_over and use.passed_over[entry].items() <= held for use in uses
        )

    def judge(self, kind, student, number, key=None):
        """The part as someone who now makes a decision of this kind sees it."""
        key = key or self.key
        part = self.world.parts[student][number]
        gone_back_to = {text for entry in self.counted(student) for text in self.shown(entry).get(number, ())}
        response = " or ".join(sorted(self.handed_in(student, number) | gone_back_to))
        typed = self.said("answers", student, number) if kind != "answers" else []
        fitting = {s.value for s in typed if s.judged is None or response in (s.judged.response, s.shown)}
        response = fitting.pop() if len(fitting) == 1 else response
        earned = Fraction(1) if self.said("full-credit", part.name) else part.share(response, key)
        return Judged(response, key.worth[part.name], earned)

    def expect(self, student):
        doubts = list(self._doubts_on_submissions(student))
        parts = self.world.parts[student]
        sat = self.said("sat", student) or any(self.said("answers", student, n) for n in parts)
        if not self.counted(student) and not sat:
            decided = [n for n in parts for kind in ("points", "mark") if self.said(kind, student, n)]
            doubts += [Doubt("points without a submission", n, moot=True) for n in decided]
            return Expected(None, None, doubts)
        if self.world.setting.shared and not self.counted(student) and not self.said("paper", student):
            doubts.append(Doubt("nothing names their paper", moot=True))
        points, possible = Fraction(0), 0
        for number, part in parts.items():
            troubles = []
            share = self._share(student, number, troubles)
            if self.said("drop", part.name):
                troubles = [doubt._replace(moot=True) for doubt in troubles]
            else:
                points += share * self.key.worth[part.name]
                possible += self.key.worth[part.name]
            doubts += troubles
        if (keys := self.said("key")) and (newer := max(keys, key=lambda s: s.time).value) != self.key:
            then = Oracle(self.world, self.statements, newer).expect(student)
            doubts.append(Doubt("the other copy has a newer key", moot=then[:2] == (points, possible)))
        return Expected(points, possible, doubts)

    def _doubts_on_submissions(self, student):
        counted = self.counted(student)
        if any(self.owner(entry) == mistyped(student) and self.is_in_play(entry) for entry in self.entries):
            # Moot, since quizgen needn't guess whose it is. Its own row in review.csv is checked apart.
            yield Doubt("their work has a mistyped id", moot=True)
        if self.submissions(student) and not counted:
            yield Doubt("each submission is passed over for another")
        for entry in self.submissions(student):
            if self.said("deleted", entry[0]):
                yield Doubt("a file is gone", moot=entry not in counted)
        for entry in counted:
            if not self.cells(entry) and not self.slips(entry) and not self.said("blank", entry):
                typed_in = any(self.said("answers", student, n) for n in self.world.parts[student])
                vouched_for = typed_in or bool(self.said("sat", student))
                yield Doubt("no answers", moot=vouched_for or any(self.cells(other) for other in counted))
        for entry in self.entries:
            if self.owner(entry) == student and self._is_changed_since_decided(entry):
                yield Doubt("a source changed after a decision on it", moot=True)

    def _is_changed_since_decided(self, entry):
        judged = [s.value for s in self.said("ignore", entry)]
        for use in self.said("use", entry):
            judged.append(use.value.cells)
            if not self.is_in_play(entry) or any(
                self.shown(e) != c for e, c in use.value.passed_over.items()
            ):
                return True
        return any(cells != self.cells(entry) for cells in judged)

    def _share(self, student, number, doubts):
        """The share of its worth that a part gets. What stands in the way is added to `doubts`."""
        part = self.world.parts[student][number]
        answers = self.said("answers", student, number)
        beside_the_point = bool(answers or self.said("full-credit", part.name))
        texts = self.handed_in(student, number)
        if len(texts) > 1 and not answers:
            doubts.append(Doubt("sources disagree", number, beside_the_point))
        for entry in self.counted(student):
            if number in self.slips(entry) and not self._was_passed_over(entry):
                others = [e for e in self.counted(student) if e != entry and number not in self.slips(e)]
                backed = len(texts) == 1 and any(number in self.cells(other) for other in others)
                doubts.append(Doubt("a cell was cleared or went back", number, beside_the_point or backed))
        if len({s.value for s in answers}) > 1:
            doubts.append(Doubt("answers disagree", number))
        now = self.judge("answers", student, number)
        current = {s.value for s in answers if now.response in (s.judged.response, s.shown)}
        for outdated in (s for s in answers if now.response not in (s.judged.response, s.shown)):
            agreed = outdated.value in current or outdated.value == now.response
            doubts.append(Doubt("the response changed after `answers`", number, moot=agreed))

        now = self.judge("points", student, number)
        for kind in ("points", "mark"):
            if said := self.said(kind, student, number):
                return self._decided_share(said, now, doubts)
        on_paper = any(self.entries[entry] == "sheet" for entry in self.counted(student))
        if part.name == ESSAY and (now.response or on_paper):
            doubts.append(Doubt("not marked yet", number))
        return now.earned

    @staticmethod
    def _decided_share(said, now, doubts):
        kind, _, number = said[0].topic
        shares, outdated = set(), 0
        for statement in said:
            value, then = statement.value, statement.judged
            is_share = isinstance(value, Share)
            share = Fraction(value.percent, 100) if is_share else Fraction(value) / then.worth
            if (
                now.response not in (then.response, statement.shown)
                or (then.worth != now.worth and not is_share)
                or now.earned > max(share, then.earned)
            ):
                outdated += 1
            else:
                shares.add(share)
        if outdated:
            doubts.append(Doubt(f"outdated {kind}", number, moot=bool(shares)))
        if len(shares) > 1:
            doubts.append(Doubt(f"{kind}s disagree", number))
        return min(shares, default=Fraction(0))
