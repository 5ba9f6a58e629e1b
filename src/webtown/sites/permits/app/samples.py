"""Believable applications that the city would accept."""

from datetime import date, timedelta

from webtown.kit import Dice, Row, World
from webtown.sites.permits.app.forms import KINDS, Answers, Field
from webtown.sites.permits.app.rules import objection, rules_of


class Samples:
    def __init__(self, world: World) -> None:
        self._rules = rules_of(world.variant)
        self._today = world.today
        self.parcels = world.all("parcels")
        self._licenses = [firm["license"] for firm in world.all("contractors", status="Active")]

    def answers(self, dice: Dice, kind: str, filed: date | None = None, **given: object) -> Answers:
        while True:
            parcel = dice.pick(self.parcels)
            answers = self.for_parcel(dice, kind, parcel, filed, **given)
            if not objection(self._rules, kind, parcel["zone"], answers):
                return answers

    def for_parcel(
        self, dice: Dice, kind: str, parcel: Row, filed: date | None = None, /, **given: object
    ) -> Answers:
        """Whether or not its zone allows them."""
        answers: Answers = {
            "parcel": parcel["number"],
            "historic": "Yes" if parcel["historic"] else "No",
        }
        for field in KINDS[kind].fields[1:]:
            if field.applies(answers):
                answers[field.name] = given.get(
                    field.name, self._value(dice, field, filed or self._today)
                )
        return answers

    def _value(self, dice: Dice, field: Field, filed: date) -> object:
        match field.type:
            case "number" if not field.samples:
                return dice.between(field.low, field.high)
            case "date":
                return str(filed + timedelta(days=dice.between(field.low, field.high)))
            case "license":
                return dice.pick(self._licenses)
            case "plate":
                letters = dice.text(3, "BCDFGHJKLMNPRSTVWXZ")
                return f"{dice.below(9) + 1}{letters}{dice.between(100, 999)}"
        return dice.pick(field.samples or field.options or ("Yes", "No"))
