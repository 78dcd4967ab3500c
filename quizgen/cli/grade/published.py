"""What `quizgen grade` says about the feedback pages and the class report."""

from typing import TYPE_CHECKING

from quizgen.cli import counted, say
from quizgen.errors import abridged

if TYPE_CHECKING:
    from quizgen.workflows.grade import GradeSummary


def report_published(summary: "GradeSummary") -> None:
    published, graded, held = summary.published, summary.students("graded"), summary.students("review")
    if published.feedback != "none" and graded + held:
        content = "answers and solutions" if published.feedback != "marks" else "marks only"
        notices = f"; {held:,} under review, with a notice only" if held else ""
        say(f"Feedback ({counted(graded, 'page')} with {content}{notices}): {published.feedback_folder}")
    if summary.pdfs:
        say(f"  Also {counted(summary.pdfs, 'PDF')}. A run without --feedback-pdf removes them.")
    if published.feedback == "auto" and published.withheld:
        say(
            f"  Marks only for {abridged(published.withheld)}, which {abridged(published.yet_to_sit)} "
            "may yet sit. To release the answers, give --feedback full."
        )
    if published.address_fault and published.feedback != "none":
        say(f"  The practice link stays as it was: {published.address_fault}")
    say(f"Class report: {published.report}")
    if published.doubted:
        say(f"  Check the key of {', '.join(published.doubted)}: the report says why.")
    if published.copy_pairs:
        say(f"  {counted(published.copy_pairs, 'pair')} to look into: wrong answers that fit another paper.")
