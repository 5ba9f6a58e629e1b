"""Postal addresses in the United States, and the sales tax that is due at one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from webtown.base.dice import Dice
from webtown.base.files import read_table
from webtown.base.variant import Variant
from webtown.kit.domains.geography import Spot
from webtown.kit.domains.money import share
from webtown.kit.ui.forms import Form
from webtown.kit.variants.caches import per_variant
from webtown.kit.world.world import Size

_DATA = Path(__file__).parent / "data"
_AREAS_IN_SMALL_WORLD = ("Bay Area", "Portland")

Address = dict[str, str]
FIELDS = ("name", "street", "unit", "city", "state", "zip")


@dataclass(frozen=True)
class Town(Spot):
    name: str
    state: str
    zip: str
    area: str  # its metropolitan area


@cache
def towns(size: Size) -> tuple[Town, ...]:
    return tuple(
        Town(float(row.pop("latitude")), float(row.pop("longitude")), **row)
        for row in read_table(_DATA / "towns.csv")
        if size == "full" or row["area"] in _AREAS_IN_SMALL_WORLD
    )


def town_named(size: Size, text: str) -> Town | None:
    """By its name, with its state or without, or by a ZIP code in it or near it."""
    wanted = " ".join(text.replace(",", " ").casefold().split())
    if re.fullmatch(r"[0-9]{5}", wanted):
        near = [town for town in towns(size) if town.zip[:3] == wanted[:3]]
        return min(near, key=lambda town: abs(int(town.zip) - int(wanted)), default=None)
    for town in towns(size):
        if wanted in (town.name.casefold(), f"{town.name} {town.state}".casefold()):
            return town
    return None


@cache
def states() -> dict[str, str]:
    """Each one's name, by its code."""
    return {row["code"]: row["name"] for row in read_table(_DATA / "states.csv")}


@per_variant
def tax_rates(variant: Variant) -> dict[str, int]:
    """By state, in hundredths of a percent. They are the town's own, and no state's law."""
    shift = variant.choose("tax shift", 0, -25, 25, 50)
    rates = {row["code"]: int(row["tax"]) for row in read_table(_DATA / "states.csv")}
    return {code: rate and rate + shift for code, rate in rates.items()}


def sales_tax(variant: Variant, state: str, cents: int) -> int:
    return share(cents, tax_rates(variant)[state], 10_000)


def draw_street(dice: Dice) -> str:
    return f"{dice.between(100, 4999)} {dice.pick(_streets())}"


def draw_address(dice: Dice, name: str, town: Town) -> Address:
    unit = f"Apt {dice.between(2, 48)}" if dice.chance(35) else ""
    return dict(
        zip(FIELDS, (name, draw_street(dice), unit, town.name, town.state, town.zip), strict=True)
    )


def read_address(form: Form, says: Mapping[str, str]) -> Address:
    """`says` has the site's message for each field but `unit`."""
    address = {
        "name": form.name("name", says["name"]),
        "street": form.text("street", says["street"]),
        "unit": form.get("unit"),
        "city": form.text("city", says["city"]),
        "state": form.choice("state", states(), says["state"]),
        "zip": form.get("zip"),
    }
    form.require("zip", re.fullmatch(r"[0-9]{5}", address["zip"]), says["zip"])
    return address


def address_in(row: Mapping[str, str]) -> Address:
    return {field: row[field] for field in FIELDS}


def one_line(address: Mapping[str, str]) -> str:
    """`12 Alder Way, Apt 3, Oakland, CA 94607`"""
    parts = address["street"], address["unit"], address["city"], address["state"]
    return f"{', '.join(filter(None, parts))} {address['zip']}"


@cache
def _streets() -> list[str]:
    return [row["name"] for row in read_table(_DATA / "streets.csv")]
