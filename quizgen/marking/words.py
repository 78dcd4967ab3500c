"""The words in and around a number."""

import re

_TO_FIFTEEN = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_SMALL = {word: n for n, word in enumerate(f"{_TO_FIFTEEN} sixteen seventeen eighteen nineteen".split())}
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = _SMALL | {word: 10 * n for n, word in enumerate(_TENS, 2)}
_POWERS = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_ORDINALS = ["third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
SHARES = {"half": 2, "quarter": 4, **{word: n for n, word in enumerate(_ORDINALS, 3)}}

_DIGIT = "|".join(list(_SMALL)[1:10])
_TO_99 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{_DIGIT}))?|{'|'.join(_SMALL)})\b"
_TO_999 = rf"(?:(?:a|{_DIGIT}) hundred(?: (?:and )?{_TO_99})?|{_TO_99})"
SPELLED = rf"\b(?:(?:a|{_TO_999}) (?:thousand|million|billion)(?: (?:and )?{_TO_999})?|{_TO_999})\b"

# Next to a number, these may change it or hedge it, so they are never passed over like a noun.
MEANINGFUL = re.compile(
    rf"(?:{'|'.join([*_VALUES, *_POWERS, *SHARES])})(?:s|ths?)?|\w+(?:illion|ieth|eenth)(?:th)?s?"
    r"|(?:halve|twelfth|dozen|grand|gross|lakh|crore|pair|decibel|bit|ban|nat|logit|root|square|cube)[sd]?"
    r"|[kmb]|bn|mn|mio|mrd|mil+e?|milli\w*|miljoen|tausend|hundert|duizend|cents?|pp[mbt]|bps?|basis|permil+e?|db"
    r"|st|nd|rds?|ths?|[ap]m|log|sin|cos|tan|factorial|choose|power|mod|.*[°^].*"
    r"|twice|thrice|quadrupled?|sq|thou|doubled?|tripled?|times|plus|minus|divided|multiplied|point"
    r"|inverse|inverted|reciprocal|complement|recurring|repeating|against|contre|gegen|contra"
    r"|not|no|never|\w+n't|cannot|except|but|or|nor|either|between|unless|versus|vs|oder|ou|nicht"
    r"|over|under|above|below|beyond|less|fewer|more|greater|smaller|larger|bigger|higher|lower|than"
    r"|lose[sr]?|loss(?:es)?|lost|losing|deficit|debt|owe[sd]?"
    r"|least|most|max|min|maximum|minimum|up|exceeds?|割|成|分|以上|以下"
)

# A question names a unit by measuring in it or asking for it. '2 million people' doesn't ask for millions.
_ASKS = r"\b(?:in|many|nearest|of) \(?"
_MEASURES = rf"(?:{_ASKS}|\bper |\d[ -]?|[(/])"
_UNITS = [
    *((_MEASURES, names) for names in ("mins?|minutes?|分", "s|secs?|seconds?", "h|hrs?|hours?", "g|grams?")),
    *((_MEASURES, names) for names in ("m|met(?:er|re)s?", "l|lit(?:er|re)s?", "db|decibels?", "d|days?")),
    *((_MEASURES, names) for names in ("°[cf]?|degrees?", "bits?", "nats?", "ppm", "ppb", r"milli[glms]\w+")),
    (_MEASURES, r"\w+\^2|sq|squared?"),
    (_MEASURES, r"\w+\^3|cubic|cubed"),
    *((_ASKS, names) for names in ("k|thousands?", "m|mn|millions?", "bn?|billions?", "cents?", "pairs?")),
]


def is_named_unit(word: str, question: str) -> bool:
    """Both are in lower case and plain symbols."""
    return any(
        re.fullmatch(names, word) and re.search(rf"{before}(?:{names})(?!\w)", question)
        for before, names in _UNITS
    )


def spelled_value(phrase: str) -> int:
    total = group = 0
    for word in re.split("[ -]", phrase):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in _POWERS:
            total, group = (group or 1) * _POWERS[word], 0
        else:
            group += _VALUES.get(word, 0)
    return total + group
