"""One value, given more than once: 95/167 = 0.57, or 0.57 (57%)."""

from quizgen.marking.arithmetic import Refusal
from quizgen.numeric import in_units, round_places, unit_of
from quizgen.records.readings import Amount, Numeric


def common_value(readings: list[Numeric], *, listed: bool) -> Numeric:
    """The most exact of several values, if the others are that value rounded."""
    *steps, last = readings
    number = agreed_value(readings, listed=listed) if steps else last
    # Steps that were rounded on the way differ from each other, yet each comes to the last value.
    calculated = not listed and all(step.amounts[0].places is None for step in steps)
    if not number and calculated and all(agreed_value([step, last], listed=False) for step in steps):
        number = agreed_value([steps[0], last], listed=False)
    if not number:
        raise Refusal("several", "The response gives more than one value, and they differ.")
    return number


def agreed_value(readings: list[Numeric], *, listed: bool) -> Numeric | None:
    def says(amount: Amount, exact: Amount) -> bool:
        if amount.places is None:
            return amount.value == exact.value
        rounds_to_it = round_places(exact.value, amount.places) == amount.value
        if listed and exact.places is not None:  # '0.6 or 0.57' is a hedge
            return amount.value == exact.value or (
                rounds_to_it and in_units(amount.value, amount.places) >= 10
            )
        unit = unit_of(amount.places)
        return rounds_to_it or int(exact.value / unit) * unit == amount.value

    def agreed(candidates: list[Amount]) -> tuple[Amount, ...]:
        return tuple(
            {
                exact.value: exact
                for exact in candidates
                if all(any(says(a, exact) for a in other.amounts + other.unscaled) for other in readings)
            }.values()
        )

    amounts = agreed([amount for reading in readings for amount in reading.amounts])
    unscaled = agreed([amount for reading in readings for amount in reading.unscaled])
    if amounts:
        return Numeric(amounts, unscaled=unscaled)
    return Numeric(unscaled) if unscaled else None


def worked_out(readings: list[Numeric]) -> Numeric:
    """Only what the student worked out is marked, or any figure after a formula would do."""
    results = [reading for reading in readings if not reading.worked]
    if not results:
        raise Refusal("unsimplified", "The response is not worked out, which the question asks for.")
    return agreed_value(results, listed=False) or results[-1]
