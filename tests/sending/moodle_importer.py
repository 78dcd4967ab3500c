"""Reading a zip by the rules of Moodle's importer (mod/assign/feedback/file/importziplib.php)."""

from zipfile import ZipFile

from tests.sending.lms_class import OUT

ZIPS = OUT / "for-moodle"
PARTICIPANTS = (7, 41, 42, 43, 44)


def imported(name):
    """By participant, the files that Moodle would take. It passes over the rest in silence."""
    taken = {}
    with ZipFile(ZIPS / name) as archive:
        for member in archive.namelist():
            folders = member.split("/")
            for depth, folder in enumerate(folders if folders[-1][:1] not in ("", ".", "~") else []):
                _, number, kind, plugin, rest = [*folder.split("_", 4), "", "", "", ""][:5]
                is_known = number.isdigit() and int(number) in PARTICIPANTS
                if is_known and (kind, plugin) == ("assignsubmission", "file"):
                    path = "/".join([rest, *folders[depth + 1 :]]).removeprefix("/")
                    taken.setdefault(int(number), []).append((path, archive.read(member)))
                    break
    return taken
