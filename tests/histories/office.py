"""One person's copy of the exam folder: what they have done to it, and what each `grade` must then give."""

import re
import shutil
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from quizgen.workflows.grade import grade
from tests.histories.documents import Document, MarksFile, filled, open_document, source_in
from tests.histories.oracle import Oracle
from tests.histories.statements import Judged, Statement, Statements
from tests.histories.world import STUDENTS, Key, World
from tests.support import read_csv


class WrongGrade(AssertionError):
    pass


class Unclear(Exception):
    """The row's source could be either of two entries, so the person leaves it for another day."""


def _problems(review, student):
    return [item["problem"] for item in review if item["student"] == student]


@dataclass
class Office:
    name: str
    world: World
    folder: Path
    key: Key
    tally: Counter
    log: list[str]
    states: dict[str, list] = field(default_factory=dict)  # every state of each source that grade has had
    statements: Statements = field(default_factory=Statements)
    seen: frozenset = frozenset()  # the statements behind the latest results
    desk: list[Document] = field(default_factory=list)
    lines: dict[str, list[Statement]] = field(default_factory=dict)  # of corrections.yaml
    marks: MarksFile | None = None
    names: dict[str, str] = field(default_factory=dict)  # the source of each file seen in submissions/
    reused: frozenset = frozenset()  # the names that more than one source has had
    problems: list = field(default_factory=list)
    # Since the last run:
    given: list[Path] = field(default_factory=list)
    edited: list[Document] = field(default_factory=list)
    marked: list[MarksFile] = field(default_factory=list)
    unjudged: list[tuple[Statement, Key]] = field(default_factory=list)
    in_conflicted_copy: list[str] = field(default_factory=list)  # lines of corrections.yaml
    is_graded: bool = False

    def tell(self, text):
        self.log.append(f"{self.name}: {text}")
        self.is_graded = False

    def oracle(self):
        return Oracle(self.world, self.statements, self.key)

    def copy(self, name, folder):
        """Of a folder that has just been graded. The desk stays behind."""
        shutil.copytree(self.folder, folder)
        states = {source: list(known) for source, known in self.states.items()}
        twin = Office(name, self.world, folder, self.key, self.tally, self.log, states, seen=self.seen)
        twin.statements, twin.names = self.statements.copy(), dict(self.names)
        twin.lines, twin.marks, twin.reused = dict(self.lines), twin.open_marks(), self.reused
        return twin

    def state(self, topic, value=True, **details):
        return self.statements.add(topic, value, details.pop("seen", self.seen), **details)

    def decide(self, topic, value=True, **details):
        statement = self.state(topic, value, **details)
        if topic[0] in ("answers", "points", "mark"):
            statement.shown = self.oracle().judge(*topic).response
            self.unjudged.append((statement, self.key))
        return statement

    def add_line(self, line, *statements):
        self.tell(f"adds {line}")
        self.lines[line] = [*self.lines.get(line, []), *statements]
        for statement in statements:
            statement.line = line
        with (self.folder / "corrections.yaml").open("a", encoding="utf-8") as file:
            file.write(f"{line}\n")

    def delete_line(self, line):
        self.tell(f"deletes {line}")
        own = self.lines.pop(line)
        # A colleague's entry in the same words is the same entry.
        twins = [s for s in self.seen if s.line == line] if self.seen.intersection(own) else []
        # Either file may be the one that was edited here, so what a new conflicted copy has isn't deleted.
        for statement in [] if line in self.in_conflicted_copy else [*own, *twins]:
            if statement in self.seen:
                self.statements.withdrawn.add(statement)
            elif statement in self.statements.made:  # grade never read it
                self.statements.made.remove(statement)
        path = self.folder / "corrections.yaml"
        kept = [old for old in path.read_text(encoding="utf-8").splitlines() if old != line]
        path.write_text("".join(f"{old}\n" for old in kept), encoding="utf-8")

    def save(self, document, give=True):
        document.save(self.world)
        if all(document is not other for other in self.edited):
            self.edited.append(document)
        if give and document.path not in self.given:
            self.given.append(document.path)

    def stored_files(self):
        paths = sorted((self.folder / "submissions").rglob("*.*"))
        return [
            p for p in paths if p.suffix in (".csv", ".yaml") and "set-aside" not in p.parts and source_in(p)
        ]

    def open_stored(self, path):
        return next((document for document in self.edited if document.path == path), None) or open_document(
            path
        )

    def open_marks(self):
        path = self.folder / "marks.csv"
        if not path.exists() or not (rows := read_csv(path)):
            return None
        return MarksFile(rows, self.seen)

    def source_named(self, name):
        """Of a file or row as review.csv names it."""
        file = re.split("@| row ", name)[0]
        if "@" in name and file in self.reused:
            raise Unclear
        return self.names.get(file)

    def hand_over(self):
        """Turn the edits since the last run into statements. Only a file's last state is ever seen."""
        for document in self.edited:
            self._read(document)
        for marks in filter(None, [self.marks, *self.marked]):
            for student, (points, response, worth) in marks.typed.items():
                topic = ("mark", student, self.world.essay_number(student))
                judged, behind = (
                    Judged(response, worth, Fraction(0)),
                    {s for s in marks.seen if s.topic == topic},
                )
                # A row that is the same to the letter as one that was read before is that row, given again.
                twins = (
                    s for s in self.statements.made if (s.topic, s.value, s.judged) == (topic, points, judged)
                )
                if all({s for s in twin.seen if s.topic == topic} != behind for twin in twins):
                    self.state(topic, points, seen=marks.seen, judged=judged)
            marks.typed = {}
        oracle = self.oracle()
        for statement, key in self.unjudged:
            statement.judged = oracle.judge(*statement.topic, key)
        self.edited, self.marked, self.unjudged = [], [], []

    def _read(self, document):
        rows, before = filled(document.rows), document.last_read
        states = self.states.setdefault(document.source, [])
        oracle = self.oracle()
        for who in dict.fromkeys([*before, *(rows if document.kind == "sheet" else document.rows)]):
            entry = (document.source, who)
            if entry not in oracle.entries:
                self.state(("handed in", entry), document.kind)
            old, new = before.get(who, {}), rows.get(who, {})
            went_back = any(state.get(who) == new for state in states)
            for number in (n for n in self.world.numbers if old.get(n) != new.get(n)):
                topic, text = ("cell", entry, number), new.get(number, "")
                held = min((statement.value for statement in oracle.said(*topic)), default="")
                if rows in states and any(statement.despite == text for statement in oracle.said(*topic)):
                    continue  # the other copy of the sheet has only caught up
                if text != held and (not text or (went_back and held)):
                    self.state(topic, held, instead=text)
                else:
                    self.state(topic, text)
        states.append(rows)
        document.last_read = rows

    def grade(self):
        self.hand_over()
        self.log.append(f"{self.name}: grade {' '.join(path.name for path in self.given)}")
        self.problems = grade(self.folder, self.given).problems
        self.given, self.in_conflicted_copy, self.is_graded = [], [], True
        self.seen = frozenset(self.statements.made)
        for source in set(map(source_in, self.stored_files())):
            if self.oracle().said("deleted", source):  # a colleague's later copy has brought it back
                self.state(("deleted", source), None)
        self.marks = self.open_marks()
        names = {path.name: source_in(path) for path in (self.folder / "submissions").glob("*.*")}
        self.reused |= {name for name, source in names.items() if self.names.get(name, source) != source}
        self.names |= names
        self._check()

    def table(self, name):
        return read_csv(self.folder / "results" / f"{name}.csv")

    def grades(self):
        return {row["student"]: row for row in self.table("grades")}

    def _check(self):
        oracle, grades, review = self.oracle(), self.grades(), self.table("review")
        for student in STUDENTS:
            expected, row = oracle.expect(student), grades[student]
            self.tally["checks"] += 1
            if row["status"] == "review":
                self.tally["needed" if expected.doubts else "needless"] += 1
                if not expected.doubts:
                    self.log.append(
                        f"  ({student} is under review for nothing: {_problems(review, student)})"
                    )
                is_right = any(student in " ".join(item.values()) for item in review)
            else:
                self.tally[row["status"]] += 1
                got = tuple(Fraction(row[c]) if row["points"] else None for c in ("points", "possible"))
                is_right = (
                    all(doubt.moot for doubt in expected.doubts)
                    and got == (expected.points, expected.possible)
                    and row["status"] == ("absent" if expected.points is None else "graded")
                )
            if not is_right:
                raise WrongGrade(f"{self.name} has {row}, but the oracle has {expected}")
        for _, written_id in oracle.strangers():
            if not any(written_id in " ".join(item.values()) for item in review):
                raise WrongGrade(f"{self.name}'s review.csv says nothing of the work of {written_id}")
