"""The diagram of a Bayes network."""

from pathlib import Path

from tests.pdf.reading import structure
from tests.support import run, show, write_bank

QUESTION = {
    "events": {
        "rain": "it rains",
        "hose": "the <b>hose</b> is on",
        "wet": "the lawn is wet",
        "post": "post comes",
    },
    "assume": "independence",
    "given": {
        "P(rain)": "0.2",
        "P(post)": "0.6",
        "P(hose | rain)": "0.1",
        "P(hose | not rain)": "0.4",
        "P(wet | rain and hose)": "0.99",
        "P(wet | rain and not hose)": "0.8",
        "P(wet | not rain and hose)": "0.9",
        "P(wet | not rain and not hose)": "0.05",
    },
    "text": "{{ network }}",
    "answer": "P(rain | wet)",
}


def test_arrows_lead_from_causes_and_show_no_number(tmp_path):
    bank = write_bank(tmp_path, QUESTION)
    [draw] = show(bank)
    assert draw["text"].replace("\\", "").splitlines() == [
        "- it rains → the <b>hose</b> is on",
        "- it rains → the lawn is wet",
        "- the <b>hose</b> is on → the lawn is wet",
        "- post comes",
    ]
    assert "[it rains] → [the lawn is wet]" in run("show", bank).stdout


def test_papers_describe_it(tmp_path):
    question = QUESTION | {"text": "{{ network }} " + ", ".join(QUESTION["given"].values())}
    run("generate", write_bank(tmp_path, question), "--format", "pdf,html", "--out", "out")
    [page] = Path("out/students").glob("*.html")
    arrow = "An arrow leads from “it rains” to “the lawn is wet”."
    assert arrow in page.read_text(encoding="utf-8")
    assert "<b>hose" not in page.read_text(encoding="utf-8")
    assert any(arrow in (alt or "") for _, alt in structure(page.with_suffix(".pdf").resolve()))


def test_it_needs_a_network(tmp_path):
    question = {"events": {"a": "a", "b": "b"}, "text": "{{ network }}", "answer": "P(a or b)"}
    question["given"] = {"P(a)": "0.2", "P(b)": "0.3", "P(a and b)": "0.1"}
    assert "Add 'assume: independence'" in run("show", write_bank(tmp_path, question), status=1).output


def test_an_event_or_a_param_may_still_have_that_name(tmp_path):
    event = {"events": {"network": "it is up"}, "given": {"P(network)": "0.2"}, "answer": "P(not network)"}
    param = {"params": {"network": 7}, "text": "Take {{ network }}.", "answer": "network + 1"}
    assert [draw["parts"][0]["exact"] for draw in show(write_bank(tmp_path, event, param))] == ["4/5", "8"]
