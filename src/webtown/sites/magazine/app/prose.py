"""Compose a staff story from the stock of passages and from facts of its own."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from webtown.kit import EPOCH, Variant, dollars, draw_person, read_toml

DATA = Path(__file__).parent / "data"
SUBJECTS = read_toml(DATA / "subjects.toml")
PROSE = read_toml(DATA / "prose.toml")


@dataclass(frozen=True)
class Block:
    kind: str  # paragraph, heading, quote or plate
    text: str
    note: str = ""


@dataclass(frozen=True)
class Feature:
    facts: dict[str, Any]
    caption: str
    blocks: list[Block]

    @property
    def words(self) -> int:
        return sum(len(f"{block.text} {block.note}".split()) for block in self.blocks)


def feature_of(variant: Variant, key: str, town: str) -> Feature:
    dice, subject = variant.dice("magazine feature", key, town), SUBJECTS[key]
    head, apprentice = (draw_person(dice, EPOCH.date()) for _ in range(2))
    facts = {
        "town": town,
        "place": subject["place"],
        "item": subject["item"],
        "person": head.name,
        "last": head.last_name,
        "apprentice": apprentice.name,
        "apprentice_first": apprentice.first_name,
        "year": dice.between(1871, 1958),
        "age": dice.between(16, 29),
        "staff": dice.between(4, 23),
        "price": dollars(50 * dice.between(24, 130)),
        "volumes": dice.between(11, 96),
    }

    def one(stock: str) -> str:
        return str(dice.pick(PROSE[stock]).format(**facts))

    def paragraph(text: str) -> Block:
        return Block("paragraph", text.format(**facts))

    first, *more = map(paragraph, dice.sample(PROSE["asides"], dice.between(1, 4)))
    blocks = [
        paragraph(one("openings")),
        paragraph(subject["text"][0]),
        Block("heading", one("first_headings")),
        Block("paragraph", one("histories"), one("ledgers")),
        Block("quote", subject["quote"]),
        paragraph(subject["text"][1]),
        first,
        Block("plate", one("plates")),
        Block("heading", one("second_headings")),
        Block("paragraph", one("accounts"), one("remarks")),
        paragraph(one("heirs")),
        *more,
        paragraph(one("closings")),
    ]
    return Feature(facts, one("captions"), blocks)
