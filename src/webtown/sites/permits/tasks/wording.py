"""Put an application's answers into words and goals."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

from webtown.kit import World, long_day, read_toml
from webtown.sites.permits.app.answering import fingerprint
from webtown.sites.permits.app.forms import Answers, Field
from webtown.sites.permits.tasks.draws import row_with
from webtown.tasks import Check, Goal, added, goal, happened, quoted

PHRASES = read_toml(Path(__file__).parent / "phrases.toml")


def say(world: World, fields: Sequence[Field], answers: Answers) -> str:
    return " ".join(_say(world, f, answers[f.name]) for f in fields if f.name in answers)


def _say(world: World, field: Field, value: object) -> str:
    phrase = PHRASES["answers"][field.name]
    if field.type == "date":
        value = long_day(date.fromisoformat(str(value)))
    elif field.type == "license":
        value = row_with(world, "contractors", license=value)["name"]
    return str(phrase[value] if isinstance(phrase, dict) else phrase.format(value))


def answer_goals(fields: Sequence[Field], answers: Answers, files: dict[str, bytes]) -> list[Goal]:
    def check(field: Field, value: Any) -> Check:
        if field.type == "file":  # any file can be given any name
            return happened("filed", documents={field.name: fingerprint(files[value])})
        wanted = quoted(value) if field.type == "text" else value
        return added("permits", answers={field.name: wanted})

    return [
        goal(f"the right {field.label.lower()}", check(field, value))
        for field in fields
        if (value := answers.get(field.name)) is not None
    ]
