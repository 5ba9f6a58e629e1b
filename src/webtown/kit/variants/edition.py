"""How one variant of a site looks and speaks, drawn from the site's `data/variants.toml`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from webtown.base.errors import UserError, unknown
from webtown.base.files import read_toml
from webtown.base.variant import Variant
from webtown.kit.variants.caches import per_variant
from webtown.kit.variants.wording import Wording

Options = dict[str, dict[str, list[Any]]]

_TABLES = ("look", "arrangement", "words", "paths")
_SPACE = re.compile(r"(?<![\w-])(?:padding|margin|(?:row-|column-)?gap)[a-z-]*:[^;{}]*")
_LENGTH = re.compile(r"(\d*\.?\d+)(px|r?em)\b")
# Each goes into markup, a script or a URL as it is, so it can hold nothing that needs escaping.
_SAFE = {"words": r"[^\"'`<>&\\{}\n]+", "paths": r"[a-z0-9][a-z0-9-]*"}


@dataclass(frozen=True)
class Edition:
    look: Mapping[str, Any]  # such as its name, logo, palette and fonts
    arrangement: Mapping[str, str]
    wording: Wording
    spacing: float  # by which its style sheets' margins, paddings and gaps are multiplied

    @property
    def classes(self) -> str:
        """For the root element, so that a style sheet can lay out `.results-grid`."""
        return " ".join(f"{part}-{way}" for part, way in self.arrangement.items())

    def styled(self, css: str) -> str:
        def scaled(length: re.Match[str]) -> str:
            size = round(float(length[1]) * self.spacing, 0 if length[2] == "px" else 3)
            return f"{size:g}{length[2]}"

        return _SPACE.sub(lambda space: _LENGTH.sub(scaled, space[0]), css)


@per_variant
def edition_of(folder: Path, variant: Variant) -> Edition:
    """`folder` is the application's."""
    options, site = options_in(folder), folder.parent.name

    def replacing(table: str) -> dict[str, str]:
        listed = options[table] if variant.seed else {}
        return {old: variant.dice(site, table, old).pick(new) for old, new in listed.items()}

    return Edition(
        {key: variant.redraw(f"{site} {key}", *all_) for key, all_ in options["look"].items()},
        {
            key: variant.choose(f"{site} {key}", *all_)
            for key, all_ in options["arrangement"].items()
        },
        Wording(replacing("words"), replacing("paths")),
        variant.dice(site, "spacing").pick((0.85, 0.92, 1.08, 1.15)) if variant.seed else 1,
    )


@cache
def options_in(folder: Path) -> Options:
    path = folder / "data" / "variants.toml"
    found = read_toml(path) if path.exists() else {}
    for table, entries in found.items():
        if table not in _TABLES:
            raise unknown(f"table in {path}:", table, _TABLES)
        for key, options in entries.items():
            if not isinstance(options, list) or not options:
                raise UserError(f"{key!r} in {path} has no options.", "Give it a list of them.")
            if table not in _SAFE:
                continue
            for text in [key, *options]:
                if not re.fullmatch(_SAFE[table], str(text)):
                    raise UserError(f"{text!r} in {path} is not like {_SAFE[table]}.", "Reword it.")
    return {table: found.get(table, {}) for table in _TABLES}
