"""A typed number -> tokens. A token's kind is one character, so a pattern can match a run of them."""

import re
from typing import NamedTuple

from quizgen.marking.words import SHARES, SPELLED, spelled_value

_LETTER = r"[^\W\d_]"
_SHARE = rf"[ -](?:{'|'.join(SHARES)})s?(?=\W*$)"
_PLACES = r"d\.? ?p|s\.? ?f|decimals?(?: places?)?|sig(?:nificant|\.)? (?:fig(?:ure)?s?|digits?)"
_COUNTING = r"c|p|n[cp]r|choose|binom|comb(?:in)?|perm(?:ut)?"
_LEXICON = [  # the first that matches wins
    # These say nothing about the value.
    (" ", r'[$€£¥"]|\\[(),]|\\left|\\right|^\(?[a-z][):] | or so\b|(?<=\d)(?: ?x| times)(?=\W*$)'),
    (" ", rf",? \(?(?:(?:rounded|correct) )?(?:to )?(?:\d|{SPELLED}) ?(?:{_PLACES})\b\.?\)?"),
    (" ", r"(?:x|times)(?: (?:more|as) likely)(?=\W*$)"),
    # A count of ways: C(10,3), 10C3, ¹⁰C₃, \binom{10}{3}
    ("k", rf"(?:{_COUNTING}) ?[(\[] ?\d+ ?[,;] ?\d+ ?[)\]]|\\[dt]?binom ?\{{\d+\}} ?\{{\d+\}}"),
    ("k", r"(?:(?<![\w)])[_^])?\d+ ?_?(?:c|p|n[cp]r|choose)_? ?\d+"),
    # Numbers. A doubtful comma or point stays in the text.
    ("n", r"(?:^0, |(?<![\d.])0(?:\. |·))\d+|\d+\.(?:e[-+]?\d+|(?= ?[-+*/:%^·)]))"),
    ("n", r"(?:(?<![.\w])[.,])?\d+(?:[.,']\d+| \d{3}(?!\d))*(?: ?e ?[-+]? ?\d+)?"),
    ("N", rf"{SPELLED}|\ban?(?={_SHARE})"),
    ("s", _SHARE),
    # Functions, constants, and a student's own symbols: P(A|B), p₁
    ("f", rf"[√∛]|\\?(?:sqrt|cbrt|exp|ln|log(?:_?(?:10|2|e)(?=[ (]))?|fact(?:orial)?(?=\())(?!{_LETTER})"),
    ("f", r"(?:the )?square root of\b"),
    ("F", r"\\[dt]?frac"),
    ("v", r"\b(?:p|pr|prob|o|odds|n|e|bf|lr) ?[(\[](?=[^()\[\]]*[^\W\d])(?:[^()\[\]]|\([^()]*\))*[)\]]"),
    ("v", rf"(?<![\w)!])(?<![\d)] ){_LETTER}+_?\d+\b(?![.,]\d)"),
    ("=", r"=>|->|~=|[=≈→⇒]+|i\.e\.|\\approx"),
    ("=", r"(?:equals|(?:is )?equal to)\b|(?<=[\d%]),? (?:which |that )?is\b"),
    ("|", r",? or |;|, (?=[\d.])|(?<=[\d%]),? (?:~|about |approx(?:\.|imately)? )(?= ?[\d.])"),
    ("c", rf"π|\\?pi\b|e(?!-?{_LETTER}|\.)|e(?=\.$)"),
    ("%", r"\\?%|(?:per[ -]?cent(?:age)?s?|pct|pour ?cent|por ?ci?ento|pro[zc]ent)\b"),
    ("‰", r"‰|per ?mille\b"),
    ("!", r"(?<=[\d)!])!"),
    ("?", r"!(?!=)"),
    ("≠", r"!="),
    ("^", r"\*\*|\^"),
    ("*", r"\\times|\\cdot|[*·]"),
    ("(", r"[(\[{]"),
    (")", r"[)\]}]"),
    ("w", r"(?<=\w)-(?:in|to)-|(?:out ?of|of|in|per)(?: every| each)?\b"),
    ("w", r"(?:divided by|multiplied by|to the power(?: of)?)\b"),
    ("w", rf"°[cf]?|(?:[cmk]?m|ft|min|kg)\^[23]\b|(?:e-)?{_LETTER}+(?:'{_LETTER}+)?"),
    ("", r"\S"),  # any other sign is its own kind
]
_TOKEN = re.compile("|".join(f"({pattern})" for _, pattern in _LEXICON))
# Between two numbers, these words are signs. Of 'so many in so many', the kinds are i, o and u.
_WORD_SIGNS = {
    **{"divided by": "/", "over": "/", "multiplied by": "*", "times": "*", "x": "*"},
    **{"plus": "+", "minus": "-", "to the power": "^", "to the power of": "^", "to": "t", "point": "p"},
    **{"in": "i", "per": "i", "of": "o", "out of": "u", "outof": "u"},
}


class Token(NamedTuple):
    kind: str
    text: str
    spaced: bool = False  # from the token before


def shape(tokens: list[Token]) -> str:
    return "".join(token.kind for token in tokens)


def tokenize(text: str) -> list[Token]:
    """The text is in lower case and plain symbols."""
    tokens = []
    for match in _TOKEN.finditer(text):
        kind = _LEXICON[(match.lastindex or 1) - 1][0] or match[0]
        spaced = text[: match.start()].removesuffix("\\(").rstrip('$€£¥"').endswith(" ")
        if kind == "N":
            tokens.append(Token("n", str(spelled_value(match[0]) or int(match[0] != "zero")), spaced))
        elif kind == "‰":
            tokens += [Token("/", "/"), Token("n", "1000")]
        elif kind != " ":
            tokens.append(Token(kind, match[0], spaced))
    kinds = shape(tokens)
    return [_in_context(token, kinds[:at], kinds[at + 1 :]) for at, token in enumerate(tokens)]


def _in_context(token: Token, before: str, after: str) -> Token:
    if token.kind != "w" or not re.match("-?[nkcf(]", after):
        return token
    word = re.sub(" every| each|-", "", token.text)
    if word in ("minus", "negative", "neg"):
        if not before or before[-1] in "=(":
            return Token("-", word)
        token = token._replace(text="minus")
    sign = "*" if word == "of" and before.endswith("%") else _WORD_SIGNS.get(word)
    if sign and re.search(
        "[nkc%)!]w?$" if sign in "iou" else "^$|n$" if sign == "p" else "[nkc%)!]$", before
    ):
        return token._replace(kind=sign)
    return token
