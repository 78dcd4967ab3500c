"""Every kind of page, on a phone and in the dark."""

import pytest

from tests.support import run, write, write_bank

PAGES = {
    "paper": "students/ann.html",
    "solutions": "instructor/solutions/ann.html",
    "feedback": "results/feedback/ann.html",
    "report": "results/report.html",
}
UNBREAKABLE = r"\frac{" + " + ".join([r"P(A \mid B) P(B)"] * 4) + "}{2}"
HEADINGS = "| Probability " * 8
QUESTIONS = [
    {
        "events": {"W": "badly worn wheel bearings", "R": "rattling at motorway speeds"},
        "given": {"P(W)": "0.1", "P(R | W)": "0.95", "P(R | not W)": "0.08"},
        "text": "Take 0.1, 0.95 and 0.08, with $\\color{blue} x$.\n\n{{ tree }}",
        "type": "choice",
        "answer": "P(W | R)",
        "solution": "{{ bayes_table }}\n\n{{ tree }}",
    },
    {
        "text": f"{HEADINGS}|\n{'|--' * 8}|\n{'| 1 ' * 8}|\n\nSo ${UNBREAKABLE}$.\n\n$${UNBREAKABLE}$$",
        "choices": [{"text": f"${UNBREAKABLE}$", "correct": True}, f"$1 - {UNBREAKABLE}$"],
    },
]
# For each piece of text: what it says, its colour, and the colour behind it.
COLOURS = """(() => {
    const pen = document.createElement("canvas").getContext("2d", {willReadFrequently: true});
    const rgba = (colour) => {
        pen.clearRect(0, 0, 1, 1);
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        return [...pen.getImageData(0, 0, 1, 1).data];
    };
    const behind = (one) => {
        const colour = rgba(getComputedStyle(one).backgroundColor);
        return colour[3] === 255 ? colour : behind(one.parentElement);
    };
    const ink = (one, style = getComputedStyle(one)) =>
        style[one.closest("svg") ? "fill" : "color"].replace("currentcolor", style.color);
    const speaks = (one) => [...one.childNodes].some((node) => node.data?.trim()) || one.type === "text";
    return [...document.querySelectorAll("main *")]
        .filter((one) => speaks(one) && one.getClientRects().length && !one.matches("title, desc"))
        .map((one) => [one.textContent, rgba(ink(one)), behind(one)]);
})()"""


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    folder = tmp_path_factory.mktemp("appearance")
    roster = write(folder / "class.csv", "id,name\nann,Ann Lee\nbob,Bob Roy\n")
    formats = "--format", "html", "--solutions", "html"
    run("generate", write_bank(folder, *QUESTIONS), "--roster", roster, *formats, "--out", folder / "exam")
    run("grade", folder / "exam", write(folder / "sheet.csv", "student,1,2\nann,B,A\nbob,A,B\n"))
    return folder / "exam"


def luminance(colour):
    shares = [value / 255 for value in colour[:3]]
    linear = [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]
    return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def check_colours(page, dark):
    """By WCAG's level AA."""
    page.each("details", "one.open = true")
    texts = page.evaluate(COLOURS)
    assert len(texts) > 20
    assert (luminance(texts[0][2]) < 0.1) == dark
    for text, *colours in texts:
        darker, lighter = sorted(map(luminance, colours))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (text, colours)


def cued_sides(page, selector):
    """Where the element's own background is not plain."""
    page.each(f"{selector} > *", "one.style.opacity = 0")
    page.each(selector, "one.style.color = 'transparent'")
    picture = page.picture(selector)
    width, height = picture.size
    # Above any scroll bar.
    strips = {"left": (2, 2, 20, height - 18), "right": (width - 20, 2, width - 2, height - 18)}
    ranges = {side: picture.crop(strip).convert("L").getextrema() for side, strip in strips.items()}
    return [side for side, (least, most) in ranges.items() if most - least > 60]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_a_phone_and_is_readable_in_the_dark(visit, browser_name, exam, name):
    page = visit(exam / PAGES[name], width=360)
    page.each("details", "one.open = true")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    is_cut = "getComputedStyle(one).overflowX !== 'visible' && one.scrollWidth > one.clientWidth + 1"
    backgrounds = page.each("main *", f"{is_cut} ? getComputedStyle(one).backgroundImage : null")
    cut = list(filter(None, backgrounds))
    assert len(cut) >= 3
    assert all("conic-gradient" in background for background in cut)
    if browser_name != "chromium":
        check_colours(page, dark=True)


@pytest.mark.only_in("chromium")
@pytest.mark.parametrize("name", PAGES)
def test_a_page_follows_the_system_but_prints_light(visit, exam, name):
    page = visit(exam / PAGES[name])
    for media, scheme in [("screen", "light"), ("screen", "dark"), ("print", "dark")]:
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        page.emulate("setEmulatedMedia", media=media, features=features)
        check_colours(page, dark=(media, scheme) == ("screen", "dark"))


def test_an_arrow_shows_on_each_side_that_has_more(visit, exam):
    page = visit(exam / PAGES["paper"], width=360)
    assert cued_sides(page, ".table") == ["right"]
    page.each(".table", "one.scrollLeft = 10000")
    assert cued_sides(page, ".table") == ["left"]
    page.each("table", "one.style = 'display: block; height: 60px; overflow: hidden'")
    assert cued_sides(page, ".table") == []
