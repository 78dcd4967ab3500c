"""A person works through one student's rows of review.csv, taking any of the fixes on offer at its word."""

import re
from fractions import Fraction

from quizgen.workflows.rekey import rekey
from tests.histories.actions import enter_marks
from tests.histories.documents import meant, open_document
from tests.histories.office import Unclear, WrongGrade
from tests.histories.oracle import Share, Use
from tests.histories.world import STUDENTS, write_exam

MOST_ROUNDS = 20


def settle(history, office):
    history.catch_up(office)
    waiting = [student for student in STUDENTS if rows_of(office, student)]
    if not waiting:
        return False
    student = history.random.choice(waiting)
    for _ in range(MOST_ROUNDS):
        rows = rows_of(office, student)
        if not rows:
            break
        problem, row = history.random.choice([r for r in rows if r[0].kind != "written"] or rows)
        office.log.append(f"{office.name}: reads {' | '.join(list(row.values())[:4])}")
        try:
            _fix(history, office, student, problem, row)
        except Unclear:
            history.tally["unclear"] += 1
            return False
        office.grade()
    if office.grades()[student]["status"] == "review":
        raise WrongGrade(f"The fixes on offer leave {student} under review: {rows_of(office, student)}")
    history.tally["settled"] += 1
    return True


def rows_of(office, student):
    rows = zip(office.problems, office.table("review"), strict=True)
    return [(problem, row) for problem, row in rows if meant(row["student"]) == student]


def _fix(history, office, student, problem, row):
    if problem.kind == "key" and office.key != history.main.key:
        office.key = history.main.key
        office.tell("rekeys with the other copy's exam file")
        office.state(("key",), office.key)
        rekey(office.folder, str(write_exam(history.desk / "bank", history.world.setting, office.key)))
    elif "left this unmarked" in row["problem"]:
        raise Unclear  # which of a row's cells each of the two meant
    elif not problem.options:
        enter_marks(history, office.marks, [student])
        office.tell(f"enters in marks.csv: {office.marks.typed}")
        office.marks.save(office.folder / "marks.csv")
    else:
        offers = list(zip(problem.options, re.findall("`(.*?)`", row["fix"]), strict=True))
        if stranger := re.search(r"'(\w+)' is not on the roster", row["problem"]):
            student = meant(stranger[1])
            offers = _true_offers(office, student, row, offers)
        elif problem.kind == "cleared" and office.oracle().said(
            "withdrawn", office.source_named(row["source"])
        ):
            offers = offers[:1]  # they have set the whole sheet aside
        elif not _has_slips(office.oracle(), student, row["number"].split(", ")):
            # They have said to keep these answers, and stick to that.
            offers = [(option, line) for option, line in offers if option.when != "If that was meant"]
        option, line = history.random.choice(offers)
        line = line.replace("{ID:", f"{{{student}:")
        line = line.replace("paper: N", f"paper: {history.world.paper_of[student]}")
        office.log.append(f"  ({option.when})")
        statements = _meaning(office, student, row, option)
        for statement in statements if line.startswith("confirm") else ():
            if isinstance(statement.value, Use):
                uses = (s for s in office.statements.made if s.topic == statement.topic and s.value)
                _tie_to_its_entry(
                    office, statement, [s for s in uses if s.value.cells == statement.value.cells]
                )
        office.add_line(line, *statements)


def _has_slips(oracle, student, numbers):
    return any({*numbers} <= {*oracle.slips(entry)} for entry in oracle.submissions(student))


def _true_offers(office, student, row, offers):
    """The person knows whose work it is, whoever quizgen takes it for, and sticks to what they have said."""
    oracle, entry = office.oracle(), _entry(office, student, row["source"])
    claims = [(option, line) for option, line in offers if re.search(f"ID|{student}", option.when)]
    disclaimers = [(option, line) for option, line in offers if "nobody" in option.when]
    if not oracle.is_in_play(entry):
        return disclaimers
    if oracle.owner(entry) == student and not claims:
        raise Unclear
    return claims if oracle.owner(entry) == student else claims + disclaimers


def _meaning(office, student, row, option):
    """What someone who reads only the option's words has then decided."""
    oracle, numbers = office.oracle(), row["number"].split(", ")

    def says(*openings):
        return option.when.startswith(openings)

    if says("To leave them blank"):
        return []
    if says("If this folder's key"):
        return [office.state(("key",), office.key)]
    if says("If they sat paper"):
        return [office.state(("paper", student))]
    if says("If they sat the exam"):
        return [office.state(("sat", student))]
    if says("To take only the answers", "To take those answers"):
        return [office.decide(("answers", student, d.number), d.response) for d in option.decisions]
    if says("For "):
        return _decide_again(office, student, row["number"], option)
    if says("To take the points back"):
        return [office.state((kind, student, n), None) for n in numbers for kind in ("points", "mark")]
    if option.when == "To undo that":
        decided = re.findall(r"decided on (.*?) in (\w+)", row["problem"])
        topics = [(_kind_of(*found), student, row["number"]) for found in decided]
        return [office.state(topic, None, seen=frozenset(oracle.said(*topic))) for topic in topics]
    if says("If the whole file is withdrawn"):
        return [office.state(("withdrawn", office.source_named(row["source"])))]
    if says("To go on marking it"):
        return [office.state(("deleted", office.source_named(row["source"])), None)]

    if named := re.fullmatch(r"If (\S+\.\w.*) counts", option.when):
        return [_use(office, student, _entry(office, student, named[1]))]

    entry = _entry(office, student, row["source"])
    if says("If this one counts") and "as it once" in row["problem"]:
        # The rivals are two copies of one row, and an `@` in its name marks the copy that was replaced.
        slips = [s for n in oracle.slips(entry) for s in oracle.said("cell", entry, n) if s.instead]
        chosen = [office.state(s.topic, s.value if "@" in row["source"] else s.instead) for s in slips]
        return [*chosen, _use(office, student, entry)]
    rival = re.search(r"differs from (.*?) \(", row["problem"])
    if says("If this one counts") and rival and office.source_named(rival[1]) == entry[0]:
        # The rivals are two copies of one row, each edited on its own.
        cells = _copy_named(office, row["source"]).rows[entry[1]]
        return [office.state(("cell", entry, n), cells.get(n, "")) for n in oracle.cells(entry)]
    if says("If this one counts", f"If it is {student}'s", "If you know its student"):
        return [_use(office, student, entry)]
    if says("To undo that choice"):
        return [office.state(("use", entry), None)]
    if says("To mark this one, and the rest"):
        return [office.state(("withdrawn", entry[0]), None)]
    if says("To mark this one"):
        return [office.state(("ignore", entry), None)]
    if says("If it is nobody's", "To go on without it", "To ignore it too"):
        return [office.state(("ignore", entry), oracle.cells(entry))]
    if says("If they answered nothing"):
        return [office.state(("blank", entry))]
    if says("If that was meant", "To keep"):
        slips = _slips_asked_about(office, student, entry, numbers)
        if says("To keep"):
            kept = {slip.topic: slip.value for slip in slips}
            kept |= {("cell", entry, n): text for text, n in re.findall(r"'(\w+)' for (\w+)", row["problem"])}
            return [office.state(topic, text, despite="") for topic, text in kept.items()]
        return [office.state(slip.topic, slip.instead) for slip in slips]
    raise WrongGrade(f"Nobody knows what to make of '{option.when}' in {row}")


def _slips_asked_about(office, student, entry, numbers):
    """A row names only the cells that count. It is also about others that were cleared along with those."""
    oracle = office.oracle()
    rows = [row for problem, row in rows_of(office, student) if problem.kind == "cleared"]
    asked = {number for row in rows for number in row["number"].split(", ")}
    slips = [
        (n, s) for n in oracle.slips(entry) for s in oracle.said("cell", entry, n) if s.instead is not None
    ]
    named = [slip for number, slip in slips if number in numbers]
    unnamed = [slip for number, slip in slips if number not in asked and not slip.instead]
    return named + [slip for slip in unnamed if any(slip.seen == other.seen for other in named)]


def _entry(office, student, name):
    source = office.source_named(name)
    entries = [e for e in office.oracle().entries if e[0] == source and meant(e[1]) == student]
    if len(entries) > 1:
        return source, list(_copy_named(office, name).rows)[int(name.partition(" row ")[2]) - 2]
    if not entries:
        raise Unclear
    return entries[0]


def _copy_named(office, name):
    if not (path := office.folder / "submissions" / name.partition(" row ")[0]).exists():
        raise Unclear
    return open_document(path)


def _use(office, student, entry):
    oracle = office.oracle()
    cells = oracle.cells(entry)
    others = [other for other in oracle.submissions(student) if other != entry]
    overlapping = {
        other: oracle.shown(other) for other in others if oracle.cells(other).keys() & cells.keys()
    }
    return office.state(("use", entry), Use(student, cells, oracle.shown(entry), overlapping))


def _tie_to_its_entry(office, statement, restated):
    """It is still the entry that stands in corrections.yaml, so deleting that undoes it."""
    for line, statements in office.lines.items():
        if any(old in statements for old in restated):
            office.lines[line] = [*statements, statement]


def _decide_again(office, student, number, option):
    words = r"For (?:the answer '(.*)'|(\d+)% of the points|([\d.]+) points?)"
    answer, percent, points = re.fullmatch(words, option.when).groups()
    if answer is not None:
        kind, value = "answers", answer
    else:
        kind = "mark" if type(option.decisions[0]).__name__ == "WrittenMark" else "points"
        value = Share(int(percent)) if percent else Fraction(points)
    restated = office.oracle().said(kind, student, number)
    statement = office.decide((kind, student, number), value)
    _tie_to_its_entry(office, statement, [s for s in restated if s.value == value or len(restated) == 1])
    return [statement]


def _kind_of(what, where):
    return "answers" if "answer" in what else "mark" if where.startswith("marks") else "points"
