"""Random input for each parser: mostly well formed, so that it reaches deep, and then damaged a little."""

from quizgen.expressions.functions import FUNCTIONS


def _words(text):
    return text.split()


_ARGUMENTS = {"choose": 2, "poisson": 2, "poisson_cdf": 2, "log": 2, "round": 2, "decimal": 2, "percent": 2}
_NUMBERS = _words("0 1 2 3 7 10 50 0.5 0.999 1/3 5% 100% -1 -0.5 2.5 1e-3 3:1 0.001 449 1000")
_EXTREMES = _words("99999 100000 1e-30 1e30 1e-300 1e300 1e999 1e-999 (1-1e-50) (1+1e-50) sqrt(2) 50000.5")
_ODD = [
    *"\0\t\n\r\x1b\x85\xa0\u2028\u202e\ufeff\uffff\ue000\u0301²½٣５①İß−×÷％😀中",
    *"()[]{}|,.:;%$\\\"'#&*!<>=^_~`@?/+- ",
]
_RESPONSE = [
    *_NUMBERS, *_EXTREMES, *_ODD, "9" * 60, " to ", " in ", " out of ", "1 1/2", " against", "0/0",
    *_words("A B c Z (A) true False yes no and or to in out of percent per cent about half one third"),
    *_words("e E ^ ** x10^ ×10⁻³ 1,000 0,5 1e100 1e-100 9^9 . ... ≈ = p= P(A|B)= ‰ \\frac{1}{2}"),
]  # fmt: skip
_MATH_LEAVES = _words(r"""
    x 1 0.5 + - = , | ' \alpha \mid \% \, \quad \sum \int \infty \sin \lim \log \ldots ~ {} \\ & \{ \} < >
    \# \$ \& \_ \not \neg \limits \displaystyle \bf \! \prime é " ; @ ` \backslash \hline
""")
_MATH_FORMS = _words(r"""
    \frac{@}{@} \dfrac@@ \binom{@}{@} \sqrt{@} \sqrt[@]{@} {@}^{@} {@}_{@} @_{@}^{@} \bar{@} \overline{@}
    \hat{@} \underline{@} \vec{@} \widetilde{@} \text{@} \textbf{@} \mathrm{@} \mathbb{@} \mathcal{@}
    \boldsymbol{@} \operatorname{@} \left(@\right) \left.@\middle|@\right\} \bigl(@\bigr) \overset{@}{@}
    \underset{@}{@} \underbrace{@}_{@} \overbrace{@}^{@} \xrightarrow{@} \xrightarrow[@]{@} \color{red}@
    \cancel{@} \phantom{@} \begin{cases}@&@\\@\end{cases} \begin{pmatrix}@&@\\@&@\end{pmatrix}
    \begin{aligned}@&=@\\\end{aligned} \begin{array}{c|l}@&@\end{array} \begin{matrix}\end{matrix}
    \begin{align}@\tag{1}\end{align} {@\over@} \substack{@\\@} \sum_{@}^{@} {}_{@}^{@}@ \hspace{9999em}
    \hspace{-1em} \pmod{@} \boxed{@} \genfrac(){0pt}{}{@}{@} \prescript{@}{@}{@}
    \begin{multline}@\\@\end{multline} \mathop{@} \mathstrut @@ @@@ P(@|@)
""")
_TEXT = [
    *_ODD, "word", " and ", "\n\n", "\n- ", "\n1. ", "\n> ", "\n# ", "\n```\n", "  \n", "\n   - ",
    "{{ n }}", "{{ n }}", "{{ w }}", "{{ n/3 }}", "\n\n|a|b|\n|-|:-:|\n|", "$\\text{ {{ w }} }$",
    *_words(r"** $$ \( \) \[ \] {{ }} $5 ![a](b.png) [a](b) <a@b.c> &#0; &amp; P(a|b) 2*3 ==="),
    "`{{ n }}`", "$x^{{ n }}$",
]  # fmt: skip


def damaged(random, text, chance=0.3):
    while random.random() < chance:
        start = random.randint(0, len(text))
        end = start + random.choice([0, 0, 1, 1, 5])
        text = text[:start] + random.choice([random.choice(_ODD), "", text[start:end] * 9]) + text[end:]
    return text


def expression(random, depth=3, leaves=(*_NUMBERS, *_NUMBERS, *_EXTREMES)):
    def inner():
        return expression(random, random.randrange(depth), leaves)

    roll = random.random()
    if not depth or roll < 0.1:
        return random.choice(leaves)
    if roll < 0.6:
        name = random.choice(sorted(FUNCTIONS))
        count = _ARGUMENTS.get(name, 3 if "_" in name or name == "binomial" else 1) - (random.random() < 0.1)
        return f"{name}({', '.join(inner() for _ in range(count))})"
    if roll < 0.65:
        return f"({inner()} if {inner()} {random.choice(['<', '==', '>='])} {inner()} else -{inner()})"
    return f"({inner()} {random.choice([*'++--**//^^:<', 'and'])} {inner()})"


def response(random):
    return random.choice(["", " "]).join(random.choices(_RESPONSE, k=random.choice([1, 2, 2, 3, 3, 5, 12])))


def formula(random, depth=3):
    if not depth:
        return random.choice(_MATH_LEAVES) + " "
    first, *rest = random.choice(_MATH_FORMS).split("@")
    return first + "".join(" " + formula(random, random.randrange(depth)) + piece for piece in rest)


def text(random):
    pieces = random.choices(_TEXT, k=random.randint(1, 14))
    if random.random() < 0.2:
        pieces.insert(random.randint(0, len(pieces)), f"${formula(random, 1)}x$")
    return "".join(pieces)


def answer_file(random):
    student, one, two = random.choice(["s1", "S2", "", response(random)]), response(random), response(random)
    paper = random.choice(_EXTREMES + _ODD)
    shapes = [
        f"student: {student}\npaper: 1\nanswers:\n  1: '{one}'\n  2a: {two}\n  2b: [A, B]\n",
        f'{{"student": "{student}", "answers": {{"1": "{one}", "2": {{"a": 0.50, "b": "\\ud800"}}}}}}',
        f'{{"student": "s1\\udc00", "code": null, "answers": [{{"\\ud800": true, "3": "{one}\\ud83d"}}]}}',
        f'```yaml\nID: "{student}"\nversion: {paper}\nQ1: "{one}"\n3: |\n  {two}\n```',
    ]
    return damaged(random, random.choice(shapes))


def rows(random):
    titles = _words("student name ID email paper version code 1 2a Q2b 3 Timestamp Section Username")
    header = ["student"] * (random.random() < 0.8) + random.sample(titles[1:], random.randint(1, 6))
    cells = ["s1", "s2", "S1", "1", "", "", "a@b.c", "Doe, Jo", "=1+1", "1.2E+11", "CON", "..", "x" * 300]
    return [header] + [
        [
            random.choice([*cells, response(random), response(random)])
            for _ in header[random.random() < 0.05 :]
        ]
        for _ in range(random.randint(0, 4))
    ]


def corrections(random):
    def value():
        return random.choice([*_NUMBERS, *_EXTREMES, "''", "[A, B]", "{}", f"'{response(random)}'"])

    def part():
        return random.choice(["1", "2a", "2b", "3", "q1", "q2", "q2.a", "q3", "2", "9" * 5000, "²"])

    lines = [
        f"drop: [{part()}, {part()}]",
        "drop: [q1, q2, q3]",
        f"full-credit: {part()}",
        f"ignore: [{value()}]",
        f"credit: {{few-digits: {value()}}}",
        f"checked: {value()}",
        f"students: {{s1: {{paper: {value()}}}}}",
        f"students:\n  s1: {{points: {{{part()}: {value()}}}, reason: {value()}}}",
        f"students:\n  s2: {{answers: {{{part()}: {value()}}}}}",
        f"students: {{s1: {{use: {value()}}}}}",
    ]
    return damaged(random, "\n".join(random.sample(lines, random.randint(1, 2))) + "\n", 0.15)
