"""What people do between two runs of `grade`. An action that has nothing to act on returns False."""

import shutil
from copy import deepcopy
from fractions import Fraction

from quizgen.workflows.rekey import rekey
from tests.histories.documents import WORKBOOK, Document, filled, meant, mistyped, source_in
from tests.histories.oracle import Share
from tests.histories.world import ESSAY, STUDENTS, SUMS, Key, write_exam
from tests.support import write

DROPPABLE = ("boats.a", "coins")
ESSAYS = ("because", "therefore", "hence", "since")


def response(history, student, number):
    printed = history.world.parts[student][number].printed
    if printed is None:
        return history.random.choice(ESSAYS)
    return str(printed + history.random.choice([1, 1, 1, 2, 2, 3]))


def script(history, student):
    """A student's answers. People rarely change their minds, so it is mostly what they gave before."""
    known = history.scripts.setdefault(student, {})
    for number in history.world.parts[student]:
        if number not in known or history.random.random() < 0.1:
            known[number] = response(history, student, number)
    return {number: text for number, text in known.items() if history.random.random() < 0.9}


def someone(history, office, but=()):
    """Mostly a student who has handed in nothing."""
    oracle = office.oracle()
    students = [student for student in STUDENTS if student not in but]
    return history.random.choices(students, [1 if oracle.submissions(s) else 8 for s in students])[0]


def present(office):
    oracle = office.oracle()
    return [student for student in STUDENTS if oracle.counted(student)]


def as_typed(history, student):
    return mistyped(student) if history.random.random() < 0.06 else student


def is_in_place(office, source):
    oracle = office.oracle()
    return not oracle.said("deleted", source) and not oracle.said("withdrawn", source)


# Work comes in.


def new_document(history, name, rows):
    """None if another source has had these rows, since nobody could then tell the two apart."""
    if filled(rows) in history.contents:
        return None
    history.contents.append(filled(rows))
    source = history.new_name("source")
    return Document(source, history.desk / (name or f"{source}.csv"), rows)


def deliver(office, document):
    if document is None or document.path in office.given:
        return False
    office.tell(f"gets {document.source} as {document.path.name}: {document.rows}")
    office.save(document)
    office.desk = [*(old for old in office.desk if old.path != document.path), document]
    return True


def answer_file(history, office, student, answers):
    # A second attempt often has the first one's file name.
    name = history.random.choice([f"{office.name}-{student}", history.new_name("answers")])
    return new_document(history, f"{name}.yaml", {as_typed(history, student): answers})


def hand_in(history, office):
    student = someone(history, office)
    answers = script(history, student)
    return bool(answers) and deliver(office, answer_file(history, office, student, answers))


def hand_in_nothing(history, office):
    return deliver(office, answer_file(history, office, someone(history, office), {}))


def some_rows(history, office, but=()):
    students = dict.fromkeys(someone(history, office, but) for _ in range(history.random.randint(1, 3)))
    return filled({as_typed(history, student): script(history, student) for student in students})


def type_a_sheet(history, office):
    rows = some_rows(history, office)
    return bool(rows) and deliver(office, new_document(history, None, rows))


def split_by_question(history, office):
    rows = some_rows(history, office)
    first = history.random.sample(history.world.numbers, 2)
    for is_first in (True, False):
        half = {who: {n: t for n, t in row.items() if (n in first) == is_first} for who, row in rows.items()}
        if filled(half):
            deliver(office, new_document(history, None, filled(half)))
            history.maybe_grade(office)


def reuse_a_sheets_name(history, office):
    sheets = [d for d in office.desk if d.path.suffix == ".csv" and d.path not in office.given]
    # With a single row, a new student under the same name is `move_a_row`.
    if not (sheets := [sheet for sheet in sheets if len(filled(sheet.rows)) > 1]):
        return False
    old = history.random.choice(sheets)
    earlier = history.under_name.setdefault(old.path.name, set())
    earlier |= {meant(who) for state in office.states[old.source] for who in state}
    rows = len(earlier) < len(STUDENTS) and some_rows(history, office, but=earlier)
    return bool(rows) and deliver(office, new_document(history, old.path.name, rows))


def start_the_workbook(history, office):
    if (
        office is not history.main
        or WORKBOOK in office.states
        or any(d.source == WORKBOOK for d in office.desk)
    ):
        return False
    rows = {meant(who): row for who, row in some_rows(history, office).items()}
    if not rows or rows in history.contents:
        return False
    history.contents.append(deepcopy(rows))
    return deliver(office, Document(WORKBOOK, office.folder / "instructor" / "answer-sheet.xlsx", rows))


def give_again(history, office):
    known = [d for d in office.desk if d.path not in office.given and is_in_place(office, d.source)]
    if not known:
        return False
    document = history.random.choice(known)
    if document.source != WORKBOOK and history.random.random() < 0.5:
        document.path = document.path.rename(document.path.with_stem(history.new_name("renamed")))
        office.tell(f"gives {document.source} again, as {document.path.name}")
        office.given.append(document.path)
        return office.grade()  # edited too, it would be another sheet
    office.tell(f"gives {document.source} again")
    return office.given.append(document.path)


# Sheets are edited: on the desk and given again, in submissions/, or the workbook where it is.


def editing(change, kinds=("sheet",)):
    def action(history, office):
        documents = [d for d in office.desk if d.kind == "sheet" for _ in range(2)]
        documents += map(office.open_stored, office.stored_files())
        documents = [
            d for d in documents if d.kind in kinds and filled(d.rows) and is_in_place(office, d.source)
        ]
        if not documents:
            return False
        document = history.random.choice(documents)
        rows = deepcopy(document.rows)
        if change(history, office, document, rows) is False or not rows:
            return False
        if filled(rows) not in [filled(document.rows), *office.states.get(document.source, [])]:
            if filled(rows) in history.contents:
                return False
            history.contents.append(filled(rows))
        on_desk = any(document is other for other in office.desk)
        # With a student of an earlier sheet of its name, it could be a later copy of that one.
        if on_desk and set(map(meant, rows)) & history.under_name.get(document.path.name, set()):
            return False
        document.rows = rows
        where = document.path.name if on_desk else f"submissions/{document.path.name}"
        office.tell(f"{change.__name__} in {where}: {filled(rows)}")
        office.save(document, give=on_desk and (document.source != WORKBOOK or history.random.random() < 0.3))
        return True

    action.__name__ = change.__name__
    return action


def correct_a_cell(history, office, document, rows):
    who = history.random.choice(list(filled(rows)))
    number = history.random.choice(list(history.world.parts[meant(who)]))
    rows[who][number] = response(history, meant(who), number)


def clear_a_cell(history, office, document, rows):
    who = history.random.choice(list(filled(rows)))
    rows[who][history.random.choice(list(filled(rows)[who]))] = ""


def clear_a_row(history, office, document, rows):
    who = history.random.choice(list(filled(rows)))
    rows[who] = {}
    if len(filled(rows)) and who not in list(document.last_read)[:1] and history.random.random() < 0.5:
        del rows[who]


def add_a_row(history, office, document, rows):
    listed = {meant(who) for who in filled(rows)}
    if len(listed) == len(STUDENTS):
        return False
    student = someone(history, office, but=listed)
    rows[student] = script(history, student)
    return True


def move_a_row(history, office, document, rows):
    """It was typed against the wrong name, or under a mistyped id."""
    who = history.random.choice(list(filled(rows)))
    parts, paper_of = history.world.parts, history.world.paper_of
    others = [
        student
        for student in ([meant(who)] if who not in STUDENTS else STUDENTS)
        if student not in filled(rows)
        and parts[student].keys() == parts[meant(who)].keys()
        and history.world.essay_number(student) == history.world.essay_number(meant(who))
        and (not history.world.setting.shared or paper_of[student] == paper_of[meant(who)])
    ]
    if not others:
        return False
    rows[history.random.choice(others)], rows[who] = rows[who], {}
    return True


def sort_the_rows(history, office, document, rows):
    for who in history.random.sample(list(rows), len(rows)):
        rows[who] = rows.pop(who)


def go_back_to_an_older_copy(history, office, document, rows):
    older = office.states.get(document.source, [])[:-1]
    if not older:
        return False
    rows.update({who: {} for who in rows} | deepcopy(history.random.choice(older)))
    return True


def remove_a_file(history, office):
    busy = {d.source for d in [*office.edited, *(d for d in office.desk if d.path in office.given)]}
    sources = [source_in(path) for path in office.stored_files()]
    paths = [
        p for p in office.stored_files() if source_in(p) not in busy and sources.count(source_in(p)) == 1
    ]
    if not paths:
        return False
    path = history.random.choice(paths)
    source, place = source_in(path), history.random.choice(["deleted", "aside", "here"])
    office.tell(f"moves submissions/{path.name} ({source}): {place}")
    if place == "deleted":
        path.unlink()
    elif place == "aside":
        (path.parent / "set-aside").mkdir(exist_ok=True)
        path.rename(path.parent / "set-aside" / f"{history.new_name('unwanted')}{path.suffix}")
    else:
        path.rename(path.with_stem(history.new_name("tidied")))
        return office.grade()  # edited too, it would be another file
    return office.state(("deleted" if place == "deleted" else "withdrawn", source))


# Essays are marked.


def enter_marks(history, marks, students):
    for student in students:
        *rivals, row = [row for row in marks.rows if row["student"] == student and not row.get("outdated")]
        points = history.random.randint(0, int(row["worth"]))
        if row["points"] != str(points) and student not in marks.typed:
            row["points"], marks.typed[student] = str(points), (points, row["response"], int(row["worth"]))
            marks.rows = [kept for kept in marks.rows if all(kept is not rival for rival in rivals)]
    history.random.shuffle(marks.rows)


def to_mark(history, marks, share):
    current = [row for row in marks.rows if not row.get("outdated")]
    chosen = [row for row in current if history.random.random() < (0.15 if row["points"] else share)]
    return list(dict.fromkeys(row["student"] for row in chosen))


def mark_essays(history, office):
    if not office.marks or not (students := to_mark(history, office.marks, 1)):
        return False
    enter_marks(history, office.marks, students)
    office.tell(f"enters in marks.csv: {office.marks.typed}")
    return office.marks.save(office.folder / "marks.csv")


def take_a_copy_of_the_marks(history, office):
    if office is not history.main or not office.marks or office.marks.typed:
        return False
    history.marks_copies.append(office.open_marks())
    return office.tell(f"copies marks.csv ({len(history.marks_copies)} out)")


def return_a_copy_of_the_marks(history, office):
    if office is not history.main or not history.marks_copies:
        return False
    marks = history.marks_copies.pop(history.random.randrange(len(history.marks_copies)))
    enter_marks(history, marks, to_mark(history, marks, 0.6))
    way = history.random.choice(["given", "conflicted", "saved over marks.csv"])
    office.tell(f"gets a copy of marks.csv, {way}, with {marks.typed} entered: {marks.rows}")
    if way == "given":
        office.given.append(marks.save(history.desk / f"{history.new_name('marks')}.csv"))
    elif way == "conflicted":
        marks.save(office.folder / f"marks ({history.new_name('marker')}'s conflicted copy 2026-03-04).csv")
    else:
        office.marks = marks
        return marks.save(office.folder / "marks.csv")
    return office.marked.append(marks)


# Appeals, and decisions for the whole class.


def an_appeal(history, office):
    """As (line, topic, value)."""
    student = history.random.choice(present(office))
    number, part = history.random.choice(list(history.world.parts[student].items()))
    worth = office.key.worth[part.name]
    kind, value = history.random.choice(
        [
            ("points", history.random.choice([worth, worth, Fraction(worth, 2), 0])),
            ("points", Share(history.random.choice([50, 100]))),
            ("answers", response(history, student, number)),
        ]
    )
    text = (
        f"{value.percent}%"
        if isinstance(value, Share)
        else f"{float(value):g}"
        if kind == "points"
        else value
    )
    return f"students: {{{student}: {{{kind}: {{{number}: {text}}}}}}}", (kind, student, number), value


def write_decision(office, line, topic, value):
    """In place of the file's entry on the same thing, if it has one."""
    if line in office.lines:
        return False
    for old, statements in list(office.lines.items()):
        if any(statement.topic == topic for statement in statements):
            office.delete_line(old)
    return office.add_line(line, office.decide(topic, value))


def appeal(history, office):
    return bool(present(office)) and write_decision(office, *an_appeal(history, office))


def drop_or_give_full_credit(history, office):
    # No part gets both, which quizgen refuses, and the total is never 0.
    droppable = [*DROPPABLE, *[ESSAY] * history.world.setting.essay]
    part = history.random.choice([*droppable, *(part for part in SUMS if part not in DROPPABLE)])
    kind = "drop" if part in droppable else "full-credit"
    return write_decision(office, f"{kind}: [{part}]", (kind, part), True)


def undo_a_decision(history, office):
    kinds = ("points", "answers", "drop", "full-credit", "use", "ignore")
    lines = [line for line, said in office.lines.items() if said and all(s.topic[0] in kinds for s in said)]
    lines = [line for line in lines if not line.startswith("confirm")]
    return bool(lines) and office.delete_line(history.random.choice(lines))


def change_the_key(history, office):
    if office is not history.main:
        return False
    worth, added = dict(office.key.worth), dict(office.key.added)
    if history.random.random() < 0.5:
        part = history.random.choice(SUMS)
        added[part] = 3 - added[part]
    else:
        part = history.random.choice([*SUMS, *[ESSAY] * 2 * history.world.setting.essay])
        worth[part] = history.random.choice([points for points in (1, 2, 4, 5, 10) if points != worth[part]])
    office.key = Key(worth, added)
    office.state(("key",), office.key, seen=frozenset(office.statements.made))
    office.tell(f"rekeys {part}: worth {worth[part]}, add {added.get(part)}")
    return rekey(office.folder, str(write_exam(history.desk / "bank", history.world.setting, office.key)))


# The folder is moved, copied and shared.


def delete_the_results(history, office):
    office.tell("deletes results/")
    shutil.rmtree(office.folder / "results", ignore_errors=True)


def move_the_folder(history, office):
    old, new = office.folder, history.root / history.new_name("moved")
    office.tell(f"moves the folder to {new.name}")
    shutil.copytree(old, new, copy_function=history.random.choice([shutil.copy, shutil.copy2]))
    shutil.rmtree(old)

    def moved(path):
        return new / path.relative_to(old) if path.is_relative_to(old) else path

    for document in [*office.desk, *office.edited]:
        document.path = moved(document.path)
    office.folder, office.given = new, [moved(path) for path in office.given]


def copy_for_a_colleague(history, office):
    if history.colleague:
        return False
    history.catch_up(office)
    office.log.append(f"{office.name}: copies the folder for a colleague")
    history.colleague = office.copy("colleague", history.root / history.new_name("copy"))
    return True


def merge(office, other):
    office.hand_over()
    office.tell(f"takes in the copy of {other.name}")
    office.statements.take_in(other.statements)
    for source, states in other.states.items():
        office.states[source] = [
            *(s for s in states if s not in office.states.get(source, [])),
            *office.states.get(source, []),
        ]
    office.given.append(other.folder)
    office.grade()


def take_in_the_other_copy(history, office):
    if not history.colleague:
        return False
    other = history.colleague if office is history.main else history.main
    history.catch_up(other)
    return merge(office, other)


def get_conflicted_corrections(history, office):
    """A colleague appended to the synced file while it was open here."""
    history.catch_up(office)
    if not present(office):
        return False
    line, topic, value = an_appeal(history, office)
    if any(text.endswith(f"adds {line}") for text in office.log):  # that would be the same entry, given again
        return False
    kept = [old for old, statements in office.lines.items() if all(s.topic != topic for s in statements)]
    name = f"corrections ({history.new_name('marker')}'s conflicted copy 2026-03-04).yaml"
    write(office.folder / name, "".join(f"{text}\n" for text in [*kept, line]))
    office.tell(f"gets {name}, which adds {line}")
    office.decide(topic, value, line=line)
    office.in_conflicted_copy = kept
    if history.random.random() < 0.5:
        appeal(history, office)
    return office.grade()


ACTIONS = {
    hand_in: 10,
    hand_in_nothing: 1,
    type_a_sheet: 4,
    split_by_question: 2,
    reuse_a_sheets_name: 1,
    start_the_workbook: 0.5,
    give_again: 3,
    editing(correct_a_cell, kinds=("sheet", "file")): 8,
    editing(clear_a_cell): 2,
    editing(clear_a_row): 1.5,
    editing(add_a_row): 2,
    editing(move_a_row): 1.5,
    editing(sort_the_rows): 3,
    editing(go_back_to_an_older_copy): 2,
    remove_a_file: 2,
    mark_essays: 16,
    take_a_copy_of_the_marks: 4,
    return_a_copy_of_the_marks: 6,
    appeal: 9,
    drop_or_give_full_credit: 2,
    undo_a_decision: 3,
    change_the_key: 4,
    delete_the_results: 1,
    move_the_folder: 1,
    copy_for_a_colleague: 3,
    take_in_the_other_copy: 6,
    get_conflicted_corrections: 1.5,
}
