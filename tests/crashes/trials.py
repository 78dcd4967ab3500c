"""What must hold after a command is disturbed, and after it is run again."""

import json
import re
import shutil
import signal
from collections import Counter
from contextlib import chdir, contextmanager
from pathlib import Path

from tests.crashes.jobs import EXAM, files

_BACKUP = re.compile(r"exam/instructor/backups/\w+/")


class Trials:
    def __init__(self, job, folder):
        self.job = job
        self.work, self.saved = folder / "work", folder / "saved"
        self.work.mkdir()
        with chdir(self.work):
            job.prepare()
            self.before = files()
            shutil.copytree(self.work, self.saved)
            job.finish()
            self.undisturbed = files()

    @contextmanager
    def fresh(self):
        shutil.rmtree(self.work)
        shutil.copytree(self.saved, self.work)
        with chdir(self.work):
            yield

    def check(self, *endings):
        for ended in endings:
            assert ended.status in (0, -signal.SIGKILL, -signal.SIGXFSZ) or "Error: " in ended.output, (
                ended.output
            )
        self._check_nothing_lost("".join(ended.output for ended in endings))
        self._check_finished(self.job.finish())

    def _check_nothing_lost(self, output):
        now = files()
        for paper in EXAM.rglob("students/*.quiz"):
            _check_has_key(paper)
        for name, content in self.before.items():
            if "/students/" in name or "/submissions/" in name:
                assert content in now.values(), f"{name} is lost"
            elif name.endswith(".sqlite"):
                journals = (one for one in now.values() if isinstance(one, Counter))
                assert any(content <= one for one in journals), f"{name} has lost events"
        for answer in re.findall(r"Saved: (\S+)", output):
            assert answer.encode() in now["ann.answers.yaml"], f"{answer} was said to be saved"
        self._check_gains(now)

    def _check_gains(self, now):
        for name, content in now.items():
            if isinstance(content, Counter):
                due = self.before.get(name, Counter()) | self.undisturbed.get(name, Counter())
                assert content <= due or _BACKUP.match(name), f"{name} has gained {content - due}"
            elif not (Path(name).name.startswith(".") or _BACKUP.match(name) or name.endswith("key.json")):
                whole = (self.before.get(name), self.undisturbed.get(name))
                assert content in whole or name.endswith(".answers.yaml"), f"{name} is neither old nor new"

    def _check_finished(self, _output):
        now = files()
        if "--force" in self.job.command:
            # Once the new key is in place, a second --force rightly sets that one aside too.
            mine = {found[0] for name in self.undisturbed if (found := _BACKUP.match(name))}
            now = {n: c for n, c in now.items() if not (found := _BACKUP.match(n)) or found[0] in mine}
        names = now.keys() | self.undisturbed.keys()
        differing = sorted(name for name in names if now.get(name) != self.undisturbed.get(name))
        for name in differing:
            got, due = now.get(name), self.undisturbed.get(name)
            if isinstance(got, Counter) and isinstance(due, Counter):
                assert got == due, f"{name} has gained {[*got - due]}, and lacks {[*due - got]}"
        assert not differing, f"not as after an undisturbed run: {differing}"


def _check_has_key(paper):
    instructor = paper.parent.parent / "instructor"
    printed = json.loads(paper.read_bytes())
    roster = json.loads((instructor / "key.json").read_bytes())["roster"]
    keys = map(json.loads, (instructor / "papers.jsonl").read_bytes().splitlines())
    assert printed["name"] in [student["id"] for student in roster]
    assert printed["code"] in [key["code"] for key in keys], f"{paper} has no key"
