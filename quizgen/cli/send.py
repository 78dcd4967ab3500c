"""`quizgen send`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Any, Literal

import click

from quizgen.cli import counted, say
from quizgen.cli.completion import complete_file, complete_folder
from quizgen.cli.options import read_formats, table_options
from quizgen.cli.progress import progress_bar

if TYPE_CHECKING:
    from quizgen.classfiles.tables import TableOptions
    from quizgen.records.key import Student
    from quizgen.sending.channel import Channel
    from quizgen.sending.moodle_participants import ParticipantsFile
    from quizgen.workflows.send import Due, Outcome, Round

_OPTIONS_OF = {
    "email": {"smtp": "--smtp", "sender": "--from"},
    "canvas": {"assignment": "--assignment", "grades": "--grades"},
    "moodle": {"participants": "--participants", "force": "--force"},
}


@click.command("send")
@click.argument("folder", metavar="DIR", type=Path, shell_complete=complete_folder)
@click.argument("what", type=click.Choice(["papers", "feedback"]))
@click.option("--via", required=True, type=click.Choice([*_OPTIONS_OF]), help="How it reaches students.")
@click.option("--yes", is_flag=True, help="Send. Without it, you only see who would get what.")
@click.option("--smtp", metavar="HOST:PORT", help="Email: your mail server.")
@click.option("--from", "sender", metavar="ADDRESS", help="Email: your address.")
@click.option("--test", metavar="ADDRESS", help="Email: send one student's message to you, and no more.")
@click.option("--assignment", metavar="URL", help="Canvas: the assignment's address in your browser.")
@click.option("--grades", is_flag=True, help="Canvas: post each grade with its feedback.")
@click.option(
    "--participants",
    metavar="FILE",
    type=Path,
    shell_complete=complete_file,
    help="Moodle: the grading worksheet or download.",
)
@click.option(
    "--force", is_flag=True, help="Moodle: use that file, though it seems to be another assignment's."
)
@click.option("--only", metavar="ID", multiple=True, help="Only this student. Can be repeated.")
@click.option("--again", metavar="ID", multiple=True, help="Send to this student even if they have had it.")
@click.option("--arrived", metavar="ID", multiple=True, help="What was in doubt has reached this student.")
@click.option(
    "--format",
    "formats",
    metavar="LIST",
    callback=read_formats,
    help="Papers: any of quiz,md,html,pdf. Default: all that were issued.",
)
@click.option(
    "--roster",
    metavar="FILE",
    type=Path,
    shell_complete=complete_file,
    help="A class list with new or corrected addresses.",
)
@click.option(
    "--strings",
    metavar="FILE",
    type=Path,
    shell_complete=complete_file,
    help="Your own wording for the message.",
)
@table_options
def command(
    folder: Path,
    what: Literal["papers", "feedback"],
    via: str,
    yes: bool,
    test: str | None,
    only: tuple[str, ...],
    again: tuple[str, ...],
    arrived: tuple[str, ...],
    formats: Sequence[str],
    roster: Path | None,
    strings: Path | None,
    options: "TableOptions",
    **way: Any,
) -> None:
    """Send each student their own paper or feedback.

    Run it again at any time: it sends only what is missing or has changed.

    \b
    Example:
      quizgen send output/midterm papers --via email --smtp smtp.example.edu:587 --from me@example.edu
    """
    from quizgen.classfiles.rosters import read_roster
    from quizgen.sending.mail import address_of
    from quizgen.workflows.send import Request, sending

    if test is not None and (yes or via != "email"):
        raise click.UsageError("--test goes with --via email, and without --yes.")
    if formats and what == "feedback":
        raise click.UsageError("--format is for papers. Feedback is sent as a PDF.")
    if way["grades"] and what == "papers":
        raise click.UsageError("--grades is for feedback.")
    listed = read_roster(roster, options) if roster else ()
    request = Request(what, formats, only, again, arrived, listed, strings, way["grades"])
    with sending(folder, _channel(via, way), request) as plan:
        if test is not None:
            due = plan.test(address_of(test))
            return say(f"Sent {test} the message for {due.student.label}. No student was sent anything.")
        if held_back := plan.held_back:
            say(
                f"Some answers are held back from {counted(held_back, 'student')}. "
                "To release them, first run 'quizgen grade' with --feedback full."
            )
        if not yes:
            return _preview(plan, via)
        outcome = plan.send(progress_bar)
    return _report(plan, outcome, via)


def _channel(via: str, way: dict[str, Any]) -> "Channel | ParticipantsFile":
    from quizgen.sending.moodle_participants import ParticipantsFile

    for other, options in _OPTIONS_OF.items():
        if other != via and (given := [option for name, option in options.items() if way[name]]):
            raise click.UsageError(f"{given[0]} goes with --via {other}.")
    if via == "email":
        return _email(way["smtp"], way["sender"])
    if via == "canvas":
        return _canvas(way["assignment"], posts_grades=way["grades"])
    if not way["participants"]:
        raise click.UsageError("--via moodle needs --participants FILE: the assignment's grading worksheet.")
    return ParticipantsFile(way["participants"], way["force"])


def _canvas(assignment: str | None, *, posts_grades: bool) -> "Channel":
    from quizgen.sending.canvas import CanvasChannel

    if not assignment:
        raise click.UsageError("--via canvas needs --assignment URL: its address in your browser.")
    channel = CanvasChannel(assignment, _canvas_token, posts_grades=posts_grades)
    say("\n".join(channel.notes))
    return channel


def _canvas_token() -> str:
    from quizgen.sending.channel import Stopped

    if token := os.environ.get("QUIZGEN_CANVAS_TOKEN"):
        return token
    if not sys.stdin.isatty():
        fix = "Make one in Canvas, under Account > Settings, and put it in QUIZGEN_CANVAS_TOKEN."
        raise Stopped("The access token for Canvas is missing.", fix)
    return str(click.prompt("Access token for Canvas", hide_input=True, err=True))


def _email(smtp: str | None, sender: str | None) -> "Channel":
    from quizgen.sending.mail import EmailChannel, Server

    if not (smtp and sender):
        raise click.UsageError("--via email needs --smtp HOST:PORT and --from ADDRESS.")
    return EmailChannel(Server.named(smtp), sender, _smtp_login)


def _smtp_login() -> tuple[str, str] | None:
    from quizgen.sending.channel import Stopped

    user, password = os.environ.get("QUIZGEN_SMTP_USER"), os.environ.get("QUIZGEN_SMTP_PASSWORD")
    try:
        if user is None and sys.stdin.isatty():
            say(err=True)  # off the line of the progress bar
            user = click.prompt("User name for the mail server, if any", "", show_default=False, err=True)
        if user and password is None and sys.stdin.isatty():
            password = click.prompt("Password", hide_input=True, err=True)
    except click.Abort:
        raise Stopped("No login was given.") from None
    if user and not password:
        raise Stopped("The mail server's password is missing.", "Set QUIZGEN_SMTP_PASSWORD.")
    return (user, password) if user and password else None


def _rows(heading: str, rows: Sequence[tuple["Student", str]]) -> None:
    if rows:
        say(heading.format(counted(len(rows), "student")))
        width = min(max(len(student.label) for student, _ in rows), 36)
        for student, text in rows:
            say(f"  {student.label:{width}}  {text}")


def _what(due: "Due") -> tuple["Student", str]:
    return due.student, f"{due.address.shown}  {', '.join(due.items)}{' (changed)' * (due.version > 1)}"


def _left_out(plan: "Round", unsure: Sequence["Due"]) -> None:
    if plan.have:
        say(f"Sent before, and unchanged: {counted(len(plan.have), 'student')}.")
    _rows("Skipped {}:", plan.skipped)
    _rows(
        "It may or may not have reached {}. Ask, then add --arrived ID or --again ID:", [*map(_what, unsure)]
    )


def _preview(plan: "Round", via: str) -> None:
    _rows("Would send to {}:", [*map(_what, plan.due)])
    _left_out(plan, plan.unsure)
    if not plan.due:
        return say("There is nothing to send.")
    parcel = next(plan.parcels(plan.due[:1]))
    files = [f"Attached: {name} ({len(content) // 1000 + 1:,} kB)" for name, content in parcel.files.items()]
    subject = [f"Subject: {parcel.subject}"] if via == "email" else []
    message = ["", parcel.message] if files and via != "moodle" else []
    sample = [f"To: {plan.due[0].address.shown}", *subject, *files, *message]
    say("\nThe first message:\n" + indent("\n".join(sample), "  "))
    return say("\nNothing was sent. To send, add --yes.")


def _report(plan: "Round", outcome: "Outcome", via: str) -> None:
    if outcome.to_upload:
        say(f"Wrote {outcome.to_upload}, for {counted(len(outcome.sent), 'student')}.")
        say("Upload it in Moodle's assignment, with 'Upload multiple feedback files in a zip'.")
    else:
        say(f"Sent to {counted(len(outcome.sent), 'student')}.")
    if outcome.earlier_zips:
        say(f"Upload earlier zips first, if you haven't: {', '.join(map(str, outcome.earlier_zips))}.")
    if via == "canvas":
        _left_out(plan, plan.unsure)
        _rows("It may or may not have reached {}. The next run will check:", [*map(_what, outcome.unsure)])
    else:
        _left_out(plan, [*plan.unsure, *outcome.unsure])
    _rows("Refused for {}:", [(due.student, why) for due, why in outcome.refused])
    if left := len(plan.due) - len(outcome.sent) - len(outcome.unsure):
        say(f"Still to send: {counted(left, 'student')}. The same command sends only what is missing.")
    if outcome.stop:
        raise outcome.stop
    if left:
        raise click.exceptions.Exit(1)
