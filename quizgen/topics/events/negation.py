"""The English negation of a label, for the few shapes where it is certain."""

import re

# A verb counts only before an article or the like: "shares grew" and "tests passed" start with nouns.
_OBJECT = r"(?= (?:an?|the|its|their) )"
_PRESENT = "use|raise|own|wear|need|take|show|play|contain|pass|catch|get|win|make|buy"
_PAST = {"had": "have", "took": "take", "got": "get", "bought": "buy", "won": "win"}
_RULES = [
    (re.compile(pattern), negated)
    for pattern, negated in (
        (r"((?:the \w+ |it )?(?:is|are|was|were))(?= )", r"\1 not"),
        (r"(has|have|had)(?= been )", r"\1 not"),
        (rf"has{_OBJECT}", "does not have"),
        (rf"({_PRESENT})e?s{_OBJECT}", r"does not \1"),
        (r"(believe|live)s(?= in )", r"does not \1"),
        (r"(test|screen)s(?= (?:positive|negative)\b)", r"does not \1"),
        *((rf"{past}{_OBJECT}", f"did not {verb}") for past, verb in _PAST.items()),
    )
]
# With one of these, a 'not' would cover too little, or read badly.
_UNSAFE = re.compile(
    r"[,;]|\b(?:and|or|but|nor|not|no|never|neither|some\w*|also|still|already|often|usually|probably"
    r"|possibly|rarely|seldom|only|few|little|several|either)\b"
)


def negated(label: str) -> str | None:
    if not _UNSAFE.search(label):
        for pattern, replacement in _RULES:
            if found := pattern.match(label):
                return found.expand(replacement) + label[found.end() :]
    return None
