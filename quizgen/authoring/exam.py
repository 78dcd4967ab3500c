"""Exams: which questions a paper has, and how they are marked."""

from dataclasses import replace
from typing import Any

from quizgen.authoring.bank import Bank, read_bank
from quizgen.authoring.fingerprint import fingerprint
from quizgen.authoring.language import read_language
from quizgen.authoring.names import Names
from quizgen.authoring.pools import read_pools
from quizgen.authoring.practice_address import read_address
from quizgen.authoring.reader import Reader, listed
from quizgen.authoring.source import SHIPPED, open_source, shipped_files
from quizgen.authoring.structure import Structure
from quizgen.authoring.template import Exam, Pool, Text
from quizgen.english import mistake_names
from quizgen.errors import collecting, raise_all, suggestion
from quizgen.expressions.evaluation import TRUTH_WORDS
from quizgen.numeric import Fraction
from quizgen.records.marks import CREDITED_NOTES
from quizgen.records.paper import Language


def shipped_exams() -> list[str]:
    return list(shipped_files(SHIPPED / "exams"))


def load_exam(name_or_path: str) -> Exam:
    """An exam, or a bank as the exam of all its questions in order."""
    source = open_source(name_or_path, shipped_files(SHIPPED / "exams") | shipped_files())
    if not source.is_exam:
        bank = read_bank(source)
        pools = tuple(Pool((template,), 1, template.place) for template in bank.templates)
        return replace(_exam(Reader(source, []), {}, [bank], pools, Language(), {}), is_bank=True)
    structure = Structure(source, "exam")
    if not structure.top_is_sound:
        raise_all(structure.errors)
    reader = Reader(source, structure.errors)
    written: Any = source.root
    language, strings = read_language(reader, written)
    banks = _banks(reader, listed(written["banks"]))
    pools = tuple(
        replace(pool, templates=tuple(replace(one, language=language) for one in pool.templates))
        for pool in read_pools(reader, structure.readable, banks)
    )
    exam = _exam(reader, written, banks, pools, language, strings)
    raise_all(reader.errors)
    return exam


def _banks(reader: Reader, names: list[str]) -> list[Bank]:
    banks: dict[str, Bank] = {}
    for name in names:
        with collecting(reader.errors, reader.place(name)):
            bank = read_bank(open_source(name, shipped_files(), reader.source.path.parent))
            if bank.name in banks:
                reader.fault(name, f"Two banks are named '{bank.name}'.", "Remove one, or rename its file.")
            banks[bank.name] = bank
    if len(banks) < len(names):
        raise_all(reader.errors)
    return list(banks.values())


def _exam(
    reader: Reader,
    settings: Any,
    banks: list[Bank],
    pools: tuple[Pool, ...],
    language: Language,
    strings: dict[str, str],
) -> Exam:
    source = reader.source
    instructions = _instructions(reader, settings.get("instructions"))
    shuffle = TRUTH_WORDS[settings.get("shuffle", "false").lower()]
    credit = _credit(reader, settings.get("credit", {}), banks)
    tables: Any = tuple(dict.fromkeys(map(str, listed(settings.get("tables")))))
    templates = [template for pool in pools for template in pool.templates]
    return Exam(
        name=source.path.stem,
        source=source.address,
        title=source.title,
        instructions=instructions,
        pools=pools,
        shuffle=shuffle,
        credit=credit,
        language=language,
        images=reader.images | {name: data for one in templates for name, data in one.images.items()},
        bank_hashes={bank.name: bank.hash for bank in banks},
        fingerprint=fingerprint(
            [source.title, settings.get("instructions"), list(reader.images), shuffle],
            sorted(f"{name} {share}" for name, share in credit.items()),
            [(pool.pick, len(pool.templates)) for pool in pools],
            [(t.name, t.fingerprint, str(t.points), [part.type for part in t.parts]) for t in templates],
            # As written, so that a release which rewords its English changes no exam.
            *([strings, language.decimal, language.tag] if strings or language != Language() else []),
            *([{"tables": tables}] if tables else []),
        ),
        misprints=tuple(reader.misprints),
        tables=tables,
        practice=read_address(reader.source, settings.get("practice"), reader.errors),
    )


def _instructions(reader: Reader, written: Any) -> Text | None:
    text = reader.optional_text(written, Names(unknown="Remove it: instructions have no params."), "text")
    if text and text.slots:
        reader.fault(text.slots[0].place, "Instructions can't use '{{ }}'.", "Write the value itself.")
    return text


def _credit(reader: Reader, written: Any, banks: list[Bank]) -> dict[str, Fraction]:
    if not written:
        return {}
    parts = [part for bank in banks for template in bank.templates for part in template.parts]
    known = [
        *CREDITED_NOTES,
        *mistake_names(),
        *(mistake.name for part in parts for mistake in part.mistakes),
    ]
    credit = {}
    for name, text in written.items():
        if name not in known:
            fix = suggestion(name, known, f"Name a mistake, or one of: {', '.join(CREDITED_NOTES)}.")
            reader.fault(name, f"There is no note or mistake '{name}'.", fix)
        share = reader.literal(text)
        if share is None or not 0 <= share <= 1:
            reader.fault(
                text, f"Credit can't be '{text[:40]}'.", "Write a share from 0 to 100%, such as 50%."
            )
        credit[str(name)] = Fraction(share or 0)
    return credit
