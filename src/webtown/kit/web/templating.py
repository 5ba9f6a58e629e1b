"""The Jinja environment of a site's variant."""

from collections.abc import Mapping
from datetime import date, datetime
from pathlib import Path
from typing import cast

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    select_autoescape,
)
from jinja2.ext import Extension

from webtown.kit.domains.accounts import CODE_MINUTES, MIN_PASSWORD
from webtown.kit.domains.addresses import one_line
from webtown.kit.domains.money import dollars, short_dollars
from webtown.kit.ui.forms import fingerprint
from webtown.kit.ui.listing import replaced, slug, toggled
from webtown.kit.variants.wording import AS_WRITTEN, Wording

KIT_TEMPLATES = Path(__file__).parent / "templates"


class _Rewording(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return cast(str, self.environment.filters["say"](source))


def environment(
    folder: Path, names: Mapping[str, object], wording: Wording = AS_WRITTEN
) -> Environment:
    """A template's own text is put into the wording; a label from Python needs `| say`.

    The kit's templates stand in for those that `folder` lacks, and are always there as `kit/NAME`.
    """
    own_or_kits = FileSystemLoader([folder, KIT_TEMPLATES])
    templates = Environment(
        loader=ChoiceLoader([own_or_kits, PrefixLoader({"kit": FileSystemLoader(KIT_TEMPLATES)})]),
        autoescape=select_autoescape(["html", "svg"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=[_Rewording],
    )
    templates.globals.update(
        names,
        min_password=MIN_PASSWORD,
        code_minutes=CODE_MINUTES,
        fingerprint=fingerprint,
        slug=slug,
        replaced=replaced,
        toggled=toggled,
    )
    templates.filters.update(
        say=wording.say,
        dollars=dollars,
        short_dollars=short_dollars,
        short_day=short_day,
        long_day=long_day,
        clock_time=clock_time,
        duration=duration,
        counted=counted,
        one_line=one_line,
    )
    return templates


def short_day(day: date) -> str:
    """`Thu, Jan 15`"""
    return f"{day:%a, %b} {day.day}"


def long_day(day: date) -> str:
    """`January 15, 2026`"""
    return f"{day:%B} {day.day}, {day.year}"


def clock_time(moment: datetime) -> str:
    """`7:05 AM`"""
    return f"{moment.hour % 12 or 12}:{moment:%M} {'AM' if moment.hour < 12 else 'PM'}"


def duration(minutes: int) -> str:
    """`5 hr 20 min`"""
    hours, rest = divmod(minutes, 60)
    return " ".join(f"{n} {unit}" for n, unit in ((hours, "hr"), (rest, "min")) if n)


def counted(count: int, one: str, many: str = "") -> str:
    """`1 adult`, `2 adults`"""
    return f"{count} {one if count == 1 else many or one + 's'}"
