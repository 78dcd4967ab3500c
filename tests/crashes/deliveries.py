"""Sending feedback through an LMS while disturbed. What counts is what the students end up with."""

import os
from contextlib import contextmanager
from copy import deepcopy
from io import BytesIO
from pathlib import Path
from unittest.mock import patch

from pypdf import PdfReader

from tests.crashes.jobs import Job
from tests.crashes.processes import only
from tests.crashes.trials import Trials
from tests.sending import lms_class
from tests.sending.canvas_stand_in import TOKEN, serving
from tests.sending.moodle_importer import ZIPS, imported
from tests.support import run, write

USERS = [
    {"id": 41, "name": "Ann Made", "email": "ann@example.edu"},
    {"id": 42, "name": "Bo Up", "email": "bo@example.edu"},
    {"id": 43, "name": "Zoë O'Sample", "email": "zoe@example.edu"},
]
SEND = f"send {lms_class.OUT.as_posix()} feedback --yes"


def _graded():
    lms_class.issue()
    lms_class.grade()


def _regraded(command):
    """Ann's feedback has been sent, and has changed since. Bo's has not been sent."""
    _graded()
    Job(None, f"{command} --only 0012345").finish()
    lms_class.grade("students: {'0012345': {points: {1: 1.5}}}")


def _read(pdf):
    text = PdfReader(BytesIO(pdf)).pages[0].extract_text()
    return [word for word in ("Ann Made", "Bo_7", "Zoë", "100%", "50%") if word in text]


class _Deliveries(Trials):
    """A journal may gain attempts that were cut short, so it is not held to an undisturbed run's."""

    def _check_gains(self, now):
        pass

    def _check_finished(self, output):
        received = {user: [_read(pdf) for _, pdf in files] for user, files in self._received().items()}
        assert received == {41: [["Ann Made", "100%"], ["Ann Made", "50%"]], 42: [["Bo_7"]]}, received
        assert "may or may not" not in run("history", lms_class.OUT).output
        assert not [*Path().rglob("*.tmp")]


class _Canvas(_Deliveries):
    def __init__(self, canvas, folder):
        command = f"{SEND} --via canvas --grades --assignment {canvas.address}"

        def prepare():
            _regraded(command)
            self._submissions = deepcopy(canvas.submissions)

        self._canvas, self._received = canvas, canvas.received
        super().__init__(Job(prepare, command), folder)

    def fresh(self):
        self._canvas.submissions = deepcopy(self._submissions)
        return super().fresh()

    def _check_finished(self, output):
        super()._check_finished(output)
        assert [one["entered_score"] for one in self._canvas.submissions.values()] == [6.25, 0, None]


class _Moodle(_Deliveries):
    def __init__(self, folder):
        command = f"{SEND} --via moodle --participants Grades.csv"

        def prepare():
            rows = "".join("Participant {id},{name},{email}\n".format(**user) for user in USERS)
            write(Path("Grades.csv"), f"Identifier,Full name,Email address\n{rows}")
            _regraded(command)

        super().__init__(Job(prepare, command), folder)

    def _received(self):
        zips = [imported(path.name) for path in sorted(ZIPS.glob("*.zip"))]
        return {user: [file for one in zips for file in one.get(user, [])] for each in zips for user in each}

    def _check_finished(self, output):
        super()._check_finished(output)
        assert str(ZIPS) in output, "nobody is told to upload the zip"


@contextmanager
def _canvas(folder):
    with serving(USERS) as canvas, patch.dict(os.environ, QUIZGEN_CANVAS_TOKEN=TOKEN):
        yield _Canvas(canvas, folder)


@contextmanager
def _moodle(folder):
    yield _Moodle(folder)


DELIVERIES = {"send-canvas": _canvas, "send-moodle": _moodle}


def cut_short(name, mishaps, folder):
    with DELIVERIES[name](folder) as trials:
        for event, file, disturbance, step in mishaps:
            with trials.fresh():
                ended = trials.job.start(only(event, file, disturbance(step))).wait()
                assert ended.status != 0, ended.output
                trials.check(ended)
