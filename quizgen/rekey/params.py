"""An issued variant's params under a corrected question: what was drawn or printed stays."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from quizgen.authoring.template import Param, Pick, Range, Template
from quizgen.drawing.params import is_data, literal, read_data, stored
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, Scope, Value
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Name, walk
from quizgen.numeric import Fraction, Number, form_of
from quizgen.records.variant import Setting, Variant
from quizgen.rekey.printed import as_drawn, as_issued, numbers_in
from quizgen.rekey.typos import is_respelling
from quizgen.rendering.wording import Wording

Story = Mapping[str, Fraction | str]


class Params:
    """`values` are the params to use. `kept` names each correction that came too late to apply."""

    def __init__(self, template: Template, issued: Variant, wording: Wording, *, reworded: bool) -> None:
        self.reworded = reworded
        self.template = template
        self.issued = issued
        self.wording = wording
        self.values: dict[str, Value] = {}
        self.kept: dict[str, str] = {}  # with an example
        self.rewritten: list[str] = []  # those of them that are more than a typo
        for name, param in template.params.items():
            self.values[name] = self._value(name, param)

    def _value(self, name: str, param: Param) -> Value:
        setting, fixed = self.issued.params.get(name), _fixed(param, self.values)
        if setting is None:
            if fixed is None:
                fix = "Give it back its old name, or make it a constant or an expression of the others."
                raise QuizgenError(
                    f"The param '{name}' is new and drawn, so no paper has a value for it.", fix
                )
            return fixed
        options = (fixed,) if fixed is not None else param.options if isinstance(param, Pick) else ()
        for option in options:
            if stored(option) == setting:
                return option
        if is_data(param) and isinstance(setting, str):
            data = read_data(setting)
            return data if fixed is None or self._was_printed(name, name, data, fixed, setting) else fixed
        stories = [option for option in options if isinstance(option, Mapping)]
        if isinstance(setting, dict) != bool(stories):
            problem = f"The param '{name}' was issued {'without' if stories else 'with'} fields."
            raise QuizgenError(problem, "Give it back the form that it had.")
        if isinstance(setting, dict):
            return self._corrected_story(name, _story(setting), stories)
        old = literal(setting)
        if isinstance(param, Range):
            return self._from_range(name, param, old)
        if fixed is None or (fixed != old and self._was_printed(name, name, old, fixed, setting)):
            return old
        return fixed

    def _from_range(self, name: str, param: Range, old: Fraction | str) -> Fraction:
        if isinstance(old, str):
            raise QuizgenError(f"The param '{name}' was issued as text.", "Make it a list again.")
        # A whole number from a range of fractions is stored without a sign of that form.
        with suppress(QuizgenError):
            scope = Scope(self.values, FUNCTIONS)
            forms = {form_of(bound.number(scope)) for bound in (param.low, param.high, param.step) if bound}
            if "fraction" in forms and stored(old) == str(old):
                return Number(old, "fraction")
        return old

    def _corrected_story(self, name: str, old: Story, stories: list[Story]) -> Story:
        story = dict(old)
        new = stories[0] if len(stories) == 1 else self._same_story(name, old, stories)
        story |= {field: value for field, value in new.items() if field not in old}
        for field, value in new.items():
            corrected = {**story, field: value}
            if story[field] == value or not self._was_printed(
                name, f"{name}.{field}", story, corrected, str(stored(story[field]))
            ):
                story = corrected
        return story

    def _same_story(self, name: str, old: Story, stories: list[Story]) -> Story:
        """The paper's item of the list. Its id is what students read, as a position may be another's now."""
        seen = self._printed_fields(name) & old.keys() & stories[0].keys()
        unseen = (old.keys() & stories[0].keys()) - seen

        def agreeing(story: Story) -> int:
            return sum(story[field] == old[field] for field in unseen)

        def respelled(story: Story) -> bool:
            return all(is_respelling(str(stored(old[field])), str(stored(story[field]))) for field in seen)

        as_printed = [story for story in stories if all(story[field] == old[field] for field in seen)]
        # An item that reads otherwise may be another one, so it can't bring another answer.
        harmless = [story for story in stories if agreeing(story) == len(unseen)]
        most = max(map(agreeing, as_printed), default=0)
        best = [story for story in as_printed if agreeing(story) == most] or list(filter(respelled, harmless))
        if not best and (self.reworded or not unseen):
            best = [{**story, **old} for story in harmless]
            self.kept[name] = ""
            self.rewritten.append(name)
        if best and all(story[field] == best[0][field] for story in best for field in story.keys() - seen):
            return best[0]
        fields = ", ".join(f"{field}: {stored(value)}" for field, value in old.items())
        raise QuizgenError(
            f"It isn't clear which item of '{name}' was issued as {{{fields}}}.",
            "Keep that item in the list, with the fields that students read as they were printed. "
            "If it is only reworded, name the question with --question.",
        )

    def _printed_fields(self, name: str) -> set[str]:
        texts = [self.template.text]
        for part in self.template.parts:
            texts += filter(None, (part.text, *(choice.text for choice in part.choices)))
        nodes = (node for text in texts for slot in text.slots for node in walk(slot.tree))
        names = (node.name.partition(".") for node in nodes if isinstance(node, Name))
        return {field for owner, _, field in names if owner == name}

    def _was_printed(self, name: str, label: str, old: Value, new: Value, old_text: str) -> bool:
        """Whether the paper shows the old value: by itself, inside a sum or in a figure."""
        seen, corrected = as_issued(self.issued), self._page(name, new)
        if corrected == seen:
            return False
        lost = Counter(numbers_in(seen)) - Counter(numbers_in(corrected or seen))
        if corrected == self._page(name, old) and old_text.rstrip("% ") not in lost:
            return False
        self.kept[label] = old_text
        if not (corrected and is_respelling(seen, corrected)):
            self.rewritten.append(label)
        return True

    def _page(self, name: str, value: Value) -> str | None:
        """The question with this value, and with the params after it as they were issued."""
        values = {**self.values, name: value}
        for later, param in self.template.params.items():
            if later not in values:
                with suppress(QuizgenError):
                    if (one := _later_value(param, self.issued.params.get(later), values)) is not None:
                        values[later] = one
        return as_drawn(self.template, values, self.wording)


def _fixed(param: Param, values: Mapping[str, Value]) -> Value | None:
    """The value of a param that involves no draw."""
    if isinstance(param, Expression):
        return param.value(Scope(values, FUNCTIONS))
    return param.options[0] if isinstance(param, Pick) and len(param.options) == 1 else None


def _later_value(param: Param, setting: Setting | None, values: Mapping[str, Value]) -> Value | None:
    if setting is None:
        return _fixed(param, values)
    if isinstance(setting, str):
        return read_data(setting) if is_data(param) else literal(setting)
    first = param.options[0] if isinstance(param, Pick) else None
    return {**(first if isinstance(first, Mapping) else {}), **_story(setting)}  # it may have gained fields


def _story(setting: dict[str, str]) -> Story:
    return {field: literal(text) for field, text in setting.items()}
