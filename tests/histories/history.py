"""Plays one seeded history."""

import shutil
from collections import Counter
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.histories.actions import ACTIONS
from tests.histories.office import Office
from tests.histories.order import check_order
from tests.histories.settling import settle
from tests.histories.world import FIRST_KEY, SETTINGS, make_world

LENGTH = 30
MOST_NEEDLESS = 0.02  # of the checks


class History:
    def __init__(self, seed, worlds, root):
        self.random, self.world, self.root = Random(seed), worlds[seed % len(worlds)], root
        self.tally, self.log = Counter(), [f"Seed {seed}: {self.world.setting}"]
        self.desk = root / "desk"
        self.desk.mkdir()
        folder = shutil.copytree(self.world.folder, root / "exam")
        self.main = Office("main", self.world, folder, FIRST_KEY, self.tally, self.log)
        self.colleague = None
        self.scripts = {}  # each student's answers, as they last gave them
        self.contents = []  # the rows that any source has had
        self.under_name = {}  # the students of every sheet that has had a file name
        self.marks_copies = []  # with markers, yet to come back
        self._serial = count(1)

    def new_name(self, stem):
        return f"{stem}-{next(self._serial)}"

    def catch_up(self, office):
        if not office.is_graded:
            office.grade()

    def maybe_grade(self, office):
        if self.random.random() < 0.45:
            self.catch_up(office)

    def play(self):
        actions = ACTIONS | {settle: 14}
        self.main.grade()
        while self.tally["actions"] < LENGTH:
            office = self.colleague if self.colleague and self.random.random() < 0.35 else self.main
            [action] = self.random.choices(list(actions), list(actions.values()))
            if action(self, office) is not False:
                self.tally.update(["actions", action.__name__])
                self.maybe_grade(office)
        self.catch_up(self.main)
        check_order(self)


@contextmanager
def scratch_folder():
    """In memory where possible, since `grade` waits for the disk."""
    memory = Path("/dev/shm")
    with TemporaryDirectory(dir=memory if memory.is_dir() else None) as folder:
        yield Path(folder)


def make_worlds(folder):
    return [make_world(folder / str(i), setting) for i, setting in enumerate(SETTINGS)]


def play(seed, worlds):
    """Returns the counts of checks and actions. A failure carries the seed and all that was done."""
    with scratch_folder() as root:
        history = History(seed, worlds, root)
        try:
            history.play()
        except Exception as error:
            error.add_note("\n".join(history.log))
            raise
    return history.tally
