"""An inserted value keeps its meaning beside its neighbours."""

import pytest

from quizgen.authoring.bank import load_bank
from quizgen.drawing.variants import draw_variant
from quizgen.records.document import plain_lines
from quizgen.rendering.wording import Wording
from tests.support import run, show, write_bank

VALUES = {
    "p": "4/5",
    "z": "-4",
    "c": "5%",
    "r": "3:1",
    "s": "2e-3",
    "n": "16",
    "d": "0.5",
    "minus": "-",
    "t": "-3",
}


def question(text):
    params = {name: [value] for name, value in VALUES.items()} | {"t": ["+3", "-3"]}
    return {"params": params, "text": text.replace("<", "{{ ").replace(">", " }}"), "answer": "7"}


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("$1/<p> + <p>/2$", "1/(4/5) + (4/5)/2"),
        ("1 / <p>, <p> ÷ <p> and 1/<c>", "1 / (4/5), (4/5) ÷ (4/5) and 1/(5%)"),
        (r"$1 \div <r> - <r>$", r"1 \div (3:1) - (3:1)"),
        ("<z>², <p>^2, <c>³ and <s>**2", "(-4)², (4/5)^2, (5%)³ and (2e-3)**2"),
        ("2^<p> and e^-<p> and √<p>", "2^(4/5) and e^-(4/5) and √(4/5)"),
        ("**<z>**² and <z>$^2$ and $1/$ <p>", "(-4)² and (-4)^2 and 1/ (4/5)"),
        (r"${<z>}^2 + \mathbf{<z>}^2$", r"{(-4)}^2 + \mathbf{(-4)}^2"),
        ("$<z>!$ and <p>! ways", "(-4)! and (4/5)! ways"),
        (r"$2X + <z> - <z> \cdot <z>$", r"2X + (-4) - (-4) \cdot (-4)"),
        ("5 − <z> × <z>", "5 − (-4) × (-4)"),
        ("5 <minus> <z> and 5<minus><n>", "5 - (-4) and 5-16"),
        (r"$2<z> + x <z> + 2<p> + 2<d>$", "2(-4) + x (-4) + 2(4/5) + 2(0.5)"),
        (r"$<p>x + <p> \lambda + <z>2 + <d>3$", r"(4/5)x + (4/5) \lambda + (-4)2 + (0.5)3"),
        (r"$\frac{1}{2}<z>$", r"\frac{1}{2}{(-4)}"),
        ("<n><z> and 2<p> and <p>%", "16(-4) and 2(4/5) and (4/5)%"),
        ("$<s> + 1/<s>$", r"2 \times 10^{-3} + 1/(2 \times 10^{-3})"),
        (r"$\sqrt <n> + \frac <n> <p>$", r"\sqrt {16} + \frac {16} {4/5}"),
        ("$<d><d> + <d><n>$ and <z> x <z>", "0.5{(0.5)} + (0.5){16} and -4 x (-4)"),
        # Nothing here can be misread.
        ("$<z>x + 1/(<p>) + x^<z>$", "-4x + 1/(4/5) + x^{-4}"),
        (r"$\frac<z><p> = <z>, X \le <z>$", r"\frac{-4}{4/5} = -4, X \le -4"),
        (r"$1 - <p> \text{ or } <z>$", r"1 - 4/5 \text{ or } -4"),
        ("It fell to <z>! A <c>/<c> split, at <r>.", "It fell to -4! A 5%/5% split, at 3:1."),
        ("概率为<p>。In 19<n>, $0.0<n>$ of $<n>000$", "概率为4/5。In 1916, 0.016 of 16000"),
        ("$2X <t>$", "2X -3"),
    ],
)
def test_brackets_appear_where_they_are_needed(tmp_path, text, printed):
    [template] = load_bank(str(write_bank(tmp_path, question(text)))).templates
    assert list(plain_lines(draw_variant(template, "", Wording(), {"t": "-3"}).text)) == [printed]


@pytest.mark.parametrize(
    ("text", "printed"),
    [("$1/<p>$", "1/(4/5)"), ("$E(X) = 5 - <z>$", "5 - (-4)"), ("Work out <z>².", "(-4)²")],
    ids=["fraction divisor", "double sign", "negative power in text"],
)
def test_show_prints_them(tmp_path, text, printed):
    assert printed in show(write_bank(tmp_path, question(text)))[0]["text"]


@pytest.mark.parametrize("text", ["$2<n>$", "$<n> 2$", "$<n><n>$"])
def test_a_whole_number_may_not_run_into_digits(tmp_path, text):
    error = run("show", write_bank(tmp_path, question(text)), status=1).stderr
    assert "run into the digits" in error and r"\times" in error


@pytest.mark.parametrize("dash", "−–—‐")
def test_a_dash_is_a_minus(tmp_path, dash):
    keys = {"params": {"z": [f"{dash}4"]}, "text": f"{{{{ 'a{dash}b' }}}} {{{{ z }}}}"}
    [drawn] = show(write_bank(tmp_path, keys | {"answer": f"1 {dash} 3e{dash}1 {dash} z"}))
    assert drawn["text"] == f"a{dash}b -4"
    assert "4.70" in str(drawn["parts"])
