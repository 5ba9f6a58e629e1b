"""The prose and word lists in `data/`."""

from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from webtown.kit import Row, Variant, dollars, edition_of, per_variant, read_toml, slug
from webtown.sites.mail.app.rules import rules_of

FOLDER = Path(__file__).parent


@cache
def data(name: str) -> dict[str, Any]:
    return read_toml(FOLDER / "data" / f"{name}.toml")


def stories() -> dict[str, Row]:
    return data("stories") | data("planted")


def brand(variant: Variant) -> str:
    return str(edition_of(FOLDER, variant).look["name"])


def domain(variant: Variant) -> str:
    return f"{slug(brand(variant))}.example"


@per_variant
def articles(variant: Variant) -> dict[str, Row]:
    rules = rules_of(variant)
    blanks = asdict(rules) | {"brand": brand(variant), "block_price": dollars(rules.block_cents)}
    return {
        key: article | {"slug": key, "text": [p.format(**blanks) for p in article["text"]]}
        for key, article in data("help").items()
    }
