"""Telling a corrected typo from an edit that may change what a text says."""

import re

# Sentence punctuation is passed over. Between digits, or as a sign, the same marks carry meaning.
_PUNCTUATION = re.compile(r"""(?<=[^\W\d]{2})[-‐](?=[^\W\d]{2})|[.,;:?](?!\d)|["“”]""")
_TOKEN = re.compile(r"\\[a-zA-Z]+|[^\W\d_]+|\d+|\S")
_SHORTEST_WITH_A_LETTER_MORE = 4  # 'no' and 'not' are other words
_SHORTEST_WITH_ANOTHER_LETTER = 6  # and so are 'none' and 'nine'
_NEAR_WORDS = ({"last", "least"}, {"three", "there"}, {"three", "tree"}, {"sesenta", "setenta"})


def is_respelling(first: str, second: str) -> bool:
    """Whether they have the same numbers, signs and words, each word within one slip of the pen."""
    ours, theirs = (_TOKEN.findall(_PUNCTUATION.sub(" ", text)) for text in (first, second))
    return len(ours) == len(theirs) and all(map(_same_word, ours, theirs))


def _same_word(first: str, second: str) -> bool:
    if first == second:
        return True
    # 'A', 'Aa' and 'HTH' name events, and in a script without case one character may be a whole 'not'.
    if not all(
        word.isalpha() and word[1:].islower() and len(set(word.lower())) > 1 for word in (first, second)
    ):
        return False
    short, long = sorted((first.lower(), second.lower()), key=len)
    if short == long:
        return True
    if len(set(long)) <= 2 or {short, long} in _NEAR_WORDS:  # as in 'hht' and 'hth'
        return False
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    if at == 0 or at == len(long) - 1:  # as in 'either' and 'neither', or 'eight' and 'eighty'
        return False
    if len(short) < len(long):
        return len(short) >= _SHORTEST_WITH_A_LETTER_MORE and short[at:] == long[at + 1 :]
    if short[at + 1 :] == long[at + 1 :]:
        return len(short) >= _SHORTEST_WITH_ANOTHER_LETTER
    return short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]
