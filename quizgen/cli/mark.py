"""`quizgen mark`."""

from pathlib import Path

import click

from quizgen.cli import say
from quizgen.cli.completion import complete_folder


@click.command("mark")
@click.argument("folder", metavar="DIR", type=Path, shell_complete=complete_folder)
@click.option(
    "--marker", metavar="NAME", help="Who the history names for your decisions. Default: your login."
)
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any free one.")
@click.option("--no-browser", is_flag=True, help="Print the address, and don't open it.")
def command(folder: Path, marker: str | None, port: int, no_browser: bool) -> None:
    """Mark essays and settle doubts, in your browser.

    The pages are served on this computer only. Each decision is saved at once. Ctrl-C stops.

    \b
    Example:
      quizgen mark output/midterm --marker Tess
    """
    import webbrowser
    from threading import Thread

    from quizgen.desk.server import Desk
    from quizgen.files import shell_word
    from quizgen.workflows.mark import open_for_marking

    exam, receipt = open_for_marking(folder, marker)
    for note in receipt.notes:
        say(note)
    desk = Desk(exam, port)
    say(f"Marking {exam.record.key.title} as {exam.journal.marker}, at\n\n  {desk.address}\n")
    say("Keep that address to yourself: it shows the answers. Ctrl-C stops.")
    if not no_browser:
        # A browser in the terminal returns only when it is closed.
        Thread(target=webbrowser.open, args=[desk.address], daemon=True).start()
    desk.serve()
    say("\nStopped. Every decision is saved.")
    exam.refresh()
    if exam.unwritten():
        say(f"To bring the results up to date, run: quizgen grade {shell_word(str(folder))}")
