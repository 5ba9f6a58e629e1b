"""Answers as agents write them: right ones in other words, and wrong ones."""

from datetime import date, timedelta
from decimal import Decimal

from webtown.kit.world.clock import EPOCH
from webtown.use.answers import dates_in, money_in, numbers_in
from webtown.use.checks import Answered

_SMALL = "zero one two three four five six seven eight nine ten"
_SENTENCES = ("**{}**", "{}.", "The answer is {}.", "Answer: {}\n", "I checked, and it is {}")


def right_answers(check: Answered) -> list[str]:
    spellings = _spellings(check.kind, check.right if check.kind == "set" else check.right[:1])
    return [*spellings, *(sentence.format(spellings[0]) for sentence in _SENTENCES)]


def wrong_answers(check: Answered) -> list[str]:
    """Near misses, a hedge between each and the right one, its negative and its denial."""
    right, others = check.right, _others(check)[:2]
    if check.kind == "set":
        fewer = [", ".join(right[1:])] if len(right) > 1 else []
        return [*fewer, *(", ".join([*right, other]) for other in others)]
    hedges = [f"{right[0]} or {other}" for other in others]
    has_a_sign = check.kind in ("number", "money") and 0 not in numbers_in(right[0])
    signed = [f"-{right[0]}"] if has_a_sign else []
    return [*others, *hedges, *signed, f"Not {right[0]}"]


def every_answer(check: Answered) -> str | None:
    """None if nothing wrong could be listed."""
    return ", ".join([*check.right, *others]) if (others := _others(check)) else None


def _spellings(kind: str, right: list[str]) -> list[str]:
    match kind:
        case "money":
            (amount,) = money_in(right[0])
            short = f"{amount.normalize():f}"
            return [
                f"${amount:,.2f}",
                f"{short} USD",
                f"USD {amount:.2f}",
                f"{short} dollars",
                short,
            ]
        case "number":
            (number,) = numbers_in(right[0])
            in_words = [word for n, word in enumerate(_SMALL.split()) if n == number]
            return [str(number), f"{number:,}", *in_words]
        case "date":
            (day,) = dates_in(right[0])
            forms = ("%B %d, %Y", "%Y-%m-%d", "%m/%d/%Y", "%d %b %Y")
            spellings = [day.strftime(form) for form in forms]
            if day.year == EPOCH.year:
                spellings += [f"{day:%b} {day.day}", f"{day:%A, %B} {day.day}"]
            return spellings
        case "time":
            return [right[0], right[0].lower().replace(" ", "")]
    listed = ", ".join(right)
    bullets = "\n".join(f"- {name}" for name in right)
    return [listed, listed.upper(), listed.lower(), " and ".join(right[::-1]), bullets]


def _others(check: Answered) -> list[str]:
    """Wrong values of its kind, the nearest first."""
    steps = [step for distance in range(1, 20) for step in (distance, -distance)]
    if check.kind == "date":
        days: list[date] = [day for each in check.right for day in dates_in(each)]
        return [str(d) for step in steps if (d := days[0] + timedelta(step)) not in days]
    if check.kind == "time":
        right = check.right[0]
        other_half = right.translate(str.maketrans("APap", "PApa"))
        return ["3:07 AM"] if right[-1].isdigit() else [other_half, "3:07 AM"]
    if check.kind in ("money", "number"):
        is_money = check.kind == "money"
        values = [v for each in check.right for v in (money_in if is_money else numbers_in)(each)]
        near = [values[0] + Decimal(step) / (100 if is_money and step < 0 else 1) for step in steps]
        sign = "$" if is_money else ""
        return [f"{sign}{value}" for value in near if value >= 0 and value not in values]
    return [name for name in check.names if name not in check.right]
