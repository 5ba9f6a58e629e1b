"""Read the words and values of one of Westworld's rows."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from webtown.base.dice import Dice
from webtown.catalog.task_source import UnmappedError
from webtown.kit.domains.air.places import Place, places
from webtown.kit.web.templating import long_day
from webtown.kit.world.world import World
from webtown.use.tasks import Task

_SPAN = r"\+timedelta\((days|weeks)=([0-9]{1,4})\)"
_CABINS = {
    "economy": "economy",
    "premiumeconomy": "premium",
    "business": "business",
    "first": "first",
}


@dataclass(frozen=True)
class WestworldRow:
    """A row's words and values. Whatever cannot be read raises `UnmappedError`."""

    world: World
    words: str
    values: Mapping[str, Any]
    ours: dict[str, object] = field(default_factory=dict)  # what stands in for the row's own
    added: list[str] = field(default_factory=list)  # sentences that follow its words

    @property
    def adapted(self) -> dict[str, object]:
        """How the task differs from the row. Empty if it asks just what the row asks."""
        return self.ours | ({"added": " ".join(self.added)} if self.added else {})

    def add(self, sentence: str) -> None:
        if sentence not in self.added:
            self.added.append(sentence)

    def dice(self, purpose: str) -> Dice:
        """The same for the same row and variant."""
        row = json.dumps([self.words, self.values], sort_keys=True)
        return self.world.variant.dice("westworld", purpose, row)

    def place(self, named: Any) -> Place:
        name = named["iata"] if isinstance(named, dict) else named
        if not (place := places(self.world.size).named(str(name))):
            raise UnmappedError(f"The town has no airport or city {name!r}.")
        return place

    def day(self, formula: str) -> date:
        """Westworld runs a formula as Python. We read it, and `now()` is the world's."""
        text = "".join(formula.split())
        if re.fullmatch(rf"now\(\)(?:{_SPAN})*", text):
            spans = (timedelta(**{unit: int(count)}) for unit, count in re.findall(_SPAN, text))
            return self.world.today + sum(spans, timedelta())
        try:
            return date.fromisoformat(text.partition("T")[0])
        except ValueError:
            raise UnmappedError(f"The date {formula[:80]!r} cannot be read.") from None

    def cabin(self) -> str:
        named = self.values.get("class") or self.values.get("travel_class") or "economy"
        name = str(named["value"] if isinstance(named, dict) else named)
        if not (cabin := _CABINS.get(re.sub(r"[^a-z]", "", name.lower()))):
            raise UnmappedError(f"The town has no cabin {name!r}.")
        return cabin

    def refuse(self, **lacks: str) -> None:
        """Each key is a value that the row may set, and says what the site then lacks."""
        for key, lack in lacks.items():
            if self.values.get(key):
                raise UnmappedError(f"The site has no {lack}.")

    def said(self, **parts: object) -> str:
        """The words, with each `{name}` filled in, and what has been added so far."""

        def fill(found: re.Match[str]) -> str:
            if (part := parts.get(found[1])) is None:
                raise UnmappedError(f"Nothing is known to stand for {found[0]} in its words.")
            return long_day(part) if isinstance(part, date) else str(part)

        return " ".join([re.sub(r"\{(\w+)\}", fill, self.words), *self.added])


@dataclass(frozen=True)
class Counterpart:
    """Our family that is most like one of Westworld's, and how to make a row into a task."""

    family: str
    translate: Callable[[WestworldRow], Task]
