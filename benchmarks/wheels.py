"""Whether quizgen installs without a compiler on each supported system. Run: python benchmarks/wheels.py

It asks the index that pip is set up to use, so its result changes as dependencies publish releases.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PYTHONS = ("3.11", "3.15")
PLATFORMS = {
    "macOS 13, Intel": ["macosx_13_0_x86_64"],
    "macOS 13, Apple": ["macosx_13_0_arm64"],
    "Windows x64": ["win_amd64"],
    # pip adds the older releases of macOS by itself, but not those of glibc.
    "Linux x64": [*(f"manylinux_2_{minor}_x86_64" for minor in range(28, 4, -1)), "manylinux2014_x86_64"],
}
SYSTEMS = {"macOS": ("darwin", "Darwin"), "Windows": ("win32", "Windows"), "Linux": ("linux", "Linux")}

Picks = dict[str, dict[str, Any]]  # the entries of pip's report, by package


class NoInstall(Exception):
    pass


def picks(requirements: Iterable[str], options: Sequence[str]) -> Picks:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        command = [sys.executable, "-m", "pip", "install", "--dry-run", "--ignore-installed", "--quiet"]
        command += ["--target", folder, "--report", str(report), *options, *requirements]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            raise NoInstall(done.stderr.strip().splitlines()[-1])
        entries = json.loads(report.read_text(encoding="utf-8"))["install"]
    return {canonicalize_name(entry["metadata"]["name"]): entry for entry in entries}


def applying(requirements: Iterable[str], platform: str, python: str) -> list[str]:
    """Those that the target needs. pip would judge their markers by the computer that it runs on."""
    sys_platform, system = SYSTEMS[platform.split()[0]]
    target = {
        "sys_platform": sys_platform,
        "platform_system": system,
        "os_name": "nt" if system == "Windows" else "posix",
        "platform_machine": "arm64" if "Apple" in platform else "AMD64" if system == "Windows" else "x86_64",
        "python_version": python,
        "python_full_version": f"{python}.0",
        "extra": "",
    }
    parsed = map(Requirement, requirements)
    return [f"{one.name}{one.specifier}" for one in parsed if not one.marker or one.marker.evaluate(target)]


def file_name(entry: dict[str, Any]) -> str:
    return entry["download_info"]["url"].rpartition("/")[2]


def compiled_wheels(declared: Sequence[str], platform: str, python: str) -> list[str]:
    """Raises NoInstall if a wheel is missing, or if plain pip would pass it over for newer source."""
    target = ["--python-version", python, *(f"--platform={tag}" for tag in PLATFORMS[platform])]
    direct = applying(declared, platform, python)
    wheels = picks(direct, [*target, "--only-binary", ":all:"])
    indirect = (one for entry in wheels.values() for one in entry["metadata"].get("requires_dist", ()))
    # Only with --no-deps may pip pick source for another platform.
    plain = picks([*direct, *applying(indirect, platform, python)], [*target, "--no-deps"])
    if sources := [file_name(entry) for entry in plain.values() if not file_name(entry).endswith(".whl")]:
        raise NoInstall(f"pip would build {', '.join(sources)}")
    compiled = (name for name, entry in plain.items() if not file_name(entry).endswith("-any.whl"))
    return [f"{name} {plain[name]['metadata']['version']}" for name in sorted(compiled)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*", default=PYTHONS, help="versions of Python, such as 3.13")
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    failed = False
    for python in parser.parse_args().pythons:
        for platform in PLATFORMS:
            try:
                result = ", ".join(compiled_wheels(project["project"]["dependencies"], platform, python))
            except NoInstall as problem:
                result, failed = f"FAILS: {problem}", True
            print(f"Python {python}, {platform}: {result}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
