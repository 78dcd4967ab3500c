"""The summary that ends a round of practice."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from quizgen.english import section
from quizgen.practice.round import Tally
from quizgen.records.history import History
from quizgen.rendering.charset import can_encode
from quizgen.rendering.terminal import indented, labelled, text
from quizgen.terminal.dialogue import Dialogue

_BAR_WIDTH = 20
_MISTAKES_LISTED = 3


def mistake_text(name: str, dialogue: Dialogue) -> str:
    """An author's own mistake goes by its name."""
    known = f"mistake-{name}" in section("practice")
    return dialogue.phrase(f"mistake-{name}") if known else name.replace("-", " ").replace("_", " ")


def show_summary(
    dialogue: Dialogue, topics: Sequence[str], tally: Tally, before: History, now: History
) -> None:
    dialogue.heading(dialogue.phrase("summary"))
    dialogue.console.print()
    total = "total-hinted" if tally.helped else "total" if tally.answered else "total-none"
    dialogue.say(
        total, "bold", right=tally.right.total(), answered=tally.answered.total(), hinted=tally.helped
    )
    if tried := [topic for topic in topics if topic in now.scores]:
        dialogue.show(indented(_table(dialogue, tried, tally, before, now)))
    if untried := [topic for topic in topics if topic not in now.scores]:
        dialogue.show(text(dialogue.phrase("untried", topics=", ".join(untried)), "dim"))
    if tally.mistakes:
        dialogue.show(text(dialogue.phrase("mistakes"), "bold"))
        commonest = tally.mistakes.most_common(_MISTAKES_LISTED)
        rows = (
            (dialogue.phrase("times", times=times), text(mistake_text(name, dialogue)))
            for name, times in commonest
        )
        dialogue.console.print(indented(labelled(rows)))


def _table(dialogue: Dialogue, topics: Sequence[str], tally: Tally, before: History, now: History) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(text(dialogue.phrase("column-topic")), overflow="fold")
    table.add_column(text(dialogue.phrase("column-mastery")), no_wrap=True)
    for column in ("change", "round"):
        table.add_column(text(dialogue.phrase(f"column-{column}")), justify="right", no_wrap=True)
    for topic in topics:
        percent, earlier = (round(100 * history.mastery(topic)) for history in (now, before))
        cells = [text(topic), _bar(percent, dialogue.console.encoding)]
        if answered := tally.answered[topic]:
            change = percent - earlier
            cells.append(text(f"{change:+}", "green" if change > 0 else "red") if change else text("0"))
            cells.append(text(dialogue.phrase("share", right=tally.right[topic], answered=answered)))
        table.add_row(*cells)
    return table


def _bar(percent: int, encoding: str) -> Text:
    full, empty = "█░" if can_encode("█░", encoding) else "#."
    filled = round(_BAR_WIDTH * percent / 100)
    return Text.assemble((full * filled, "green"), (empty * (_BAR_WIDTH - filled), "dim"), f" {percent:3}%")
