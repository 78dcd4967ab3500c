"""The words in and around a number."""

import re

_TO_FIFTEEN = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_SMALL = {word: n for n, word in enumerate(f"{_TO_FIFTEEN} sixteen seventeen eighteen nineteen".split())}
_TENS = {
    word: 10 * n
    for n, word in enumerate(
        ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"], 2
    )
}
_POWERS = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_ORDINALS = ["third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_SHARES = {"half": 2, "quarter": 4, **{word: n for n, word in enumerate(_ORDINALS, 3)}}

_DIGIT = "|".join(list(_SMALL)[1:10])
_TO_99 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{_DIGIT}))?|{'|'.join(_SMALL)})\b"
_TO_999 = rf"(?:(?:a|{_DIGIT}) hundred(?: (?:and )?{_TO_99})?|{_TO_99})"
_SPELLED = re.compile(
    rf"\b(?:(?:a|{_TO_999}) (?:thousand|million|billion)(?: (?:and )?{_TO_999})?|{_TO_999})\b"
)
_SHARE = re.compile(rf"(?<![\d.,/])\b(an?|\d+)[ -]({'|'.join(_SHARES)})s?$")

_BETWEEN = r"(?<=[\d%)]) ?(?:{}) ?(?=-?[\d(]|\.\d)"
_SIGNS = [
    (re.compile(pattern), sign)
    for pattern, sign in [
        (r"\\[dt]?frac ?\{([\d.]+)\} ?\{([\d.]+)\}", r"\1/\2"),
        (r"\\[dt]?frac ?\{([^{}]+)\} ?\{([^{}]+)\}", r"((\1)/(\2))"),
        (r"\\(?:times|cdot)", "*"),
        (r"\\approx|\b(?:equals|(?:is )?equal to)\b", "="),
        (r"\\%|(?<![a-z])(?:per[ -]?cent(?:age)?s?|pct|pour ?cent|por ?ci?ento|pro[zc]ent)\b", "%"),
        (r"‰|\bper ?mille\b", "/1000"),
        (r"(?<=\d) point (?=\d)|^point (?=\d)", "."),
        (_BETWEEN.format("divided by|over"), "/"),
        (_BETWEEN.format("multiplied by|times|x"), "*"),
        (_BETWEEN.format("plus"), "+"),
        (_BETWEEN.format("minus"), "-"),
        (_BETWEEN.format("to the power(?: of)?"), "^"),
        (r"(?<=%) of (?=\d)", "*"),
        (r"^(?:minus|negative) (?=[\d.])", "-"),
        (r"\bneg(?:ative)? (?=[\d.])", "minus "),
        (r"(?<=\d)-(in|to)-(?=\d)", r" \1 "),
        # These say nothing about the value.
        (
            r",? \(?(?:(?:rounded|correct) )?(?:to )?\d ?(?:d\.? ?p|s\.? ?f|decimals?(?: places?)?)\b\.?\)?",
            "",
        ),
        (r",? \(?(?:to )?\d sig(?:nificant|\.)? (?:fig(?:ure)?s?|digits?)\b\.?\)?", ""),
        (r"\be-(?=[a-z])", "e"),
        (r" or so\b|(?<=\d)(?: ?x| times)(?: (?:more|as) likely)?$", ""),
    ]
]

# Next to a number, these may change it or hedge it, so they are never passed over like a noun.
_MEANINGFUL = re.compile(
    rf"(?:{'|'.join([*_SMALL, *_TENS, *_POWERS, *_SHARES])})(?:s|ths?)?|\w+(?:illion|ieth|eenth)(?:th)?s?"
    r"|(?:halve|twelfth|dozen|grand|gross|lakh|crore|pair|decibel|bit|ban|nat|logit|root|square|cube)[sd]?"
    r"|[kmb]|bn|mn|mio|mrd|mil+e?|milli\w*|miljoen|tausend|hundert|duizend|cents?|pp[mbt]|bps?|basis|permil+e?|db"
    r"|st|nd|rds?|ths?|[ap]m|e|pi|π|exp|log|ln|sqrt|sin|cos|tan|factorial|choose|power|mod"
    r"|twice|thrice|quadrupled?|sq|thou|doubled?|tripled?|times|plus|minus|divided|multiplied|point"
    r"|inverse|inverted|reciprocal|complement|recurring|repeating|against|contre|gegen|contra"
    r"|not|no|never|\w+n't|cannot|except|but|or|nor|either|between|unless|versus|vs|oder|ou|nicht"
    r"|over|under|above|below|beyond|less|fewer|more|greater|smaller|larger|bigger|higher|lower|than"
    r"|lose[sr]?|loss(?:es)?|lost|losing|deficit|debt|owe[sd]?"
    r"|least|most|max|min|maximum|minimum|up|exceeds?|割|成|分|以上|以下"
)
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")


def as_signs(text: str) -> str:
    """Lower-case text with its number words as digits, and its words for signs as signs."""
    if not re.search("[a-z‰\\\\]", text):
        return text
    text = _SPELLED.sub(lambda match: str(_spelled_value(match[0])), text)
    text = _SHARE.sub(lambda match: f"{match[1] if match[1].isdigit() else 1}/{_SHARES[match[2]]}", text)
    for pattern, sign in _SIGNS:
        text = pattern.sub(sign, text)
    return text


def meaningful_word(text: str) -> str | None:
    """The first word that might change the value of a number beside it."""
    for word in _WORD.findall(text):
        if _MEANINGFUL.fullmatch(word) or any(map(str.isnumeric, word)):
            return str(word)
    return None


def _spelled_value(phrase: str) -> int:
    total = group = 0
    for word in _WORD.findall(phrase):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in _POWERS:
            total, group = (group or 1) * _POWERS[word], 0
        else:
            group += _SMALL.get(word, 0) + _TENS.get(word, 0)
    return total + group
