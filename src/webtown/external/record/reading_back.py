"""After a form has been sent, find a page that shows what it changed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from webtown.browser.steps import Do, goto, reload
from webtown.external.record.explorer import Place
from webtown.external.record.narrowing import Narrowing
from webtown.external.record.private_copy import after
from webtown.external.record.survey import Survey, address_of
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.definitions import Read
from webtown.rebuild.cases.player import Player


@dataclass(frozen=True)
class ReadBack:
    way: Do
    reading: Read
    word: str  # one that was typed, if the reading holds any


def pages_around(place: Place) -> list[str]:
    """The last pages with an address of their own on the way to it, in order."""
    found: list[str] = []
    each: Place | None = place
    while each and len(found) < 2:
        if each.has_own_address:
            found.append(each.page.address)
        each = each.parent
    return found[::-1]


async def read_back(
    addresses: Sequence[str],
    before: Mapping[str, Survey],
    words: Sequence[str],
    player: Player,
    deployment: Deployment,
    narrowing: Narrowing,
) -> ReadBack | None:
    """On the first page that shows a change. `before` has pages as they were, by address."""
    landed = address_of(player.visitor.url)
    for address in addresses:
        writes = deployment.writes
        page = await after(player, [goto(address)])
        old = before.get(page.address)
        is_plain = deployment.writes == writes and page.status < 400
        if is_plain and (change := _change(page, old, words, narrowing)):
            # A new record's address may hold an id that varies, so it is only reloaded.
            return ReadBack(reload() if address == landed and not old else goto(address), *change)
    return None


def _change(
    page: Survey, old: Survey | None, words: Sequence[str], narrowing: Narrowing
) -> tuple[Read, str] | None:
    """A word that was typed is the best sign. Without one, any change but in a measured time."""
    parts = narrowing.changed(old.page, page.page, page.content) if old else []
    for word in words:
        if word in page.text.lower() and not (old and word in old.text.lower()):
            holding = (part for part in parts if word in part.one_in(page.page).text.lower())
            return Read("text", next(holding, page.content)), word
    if old is None:
        return None
    fields, earlier = ([f for form in each.forms for f in form.fields] for each in (page, old))
    for field, was in zip(fields, earlier, strict=False):
        is_tick = field.type in ("checkbox", "radio")
        differs = field.checked != was.checked if is_tick else field.value != was.value
        if differs and field.name == was.name and field.type != "password":
            word = next((word for word in words if word in field.value.lower()), "")
            return Read("checked" if is_tick else "value", page.target(field.node)), word
    now, then = (re.sub(r"\d+\.\d+ ?m?s\b", "", each.text) for each in (page, old))
    return (
        (Read("text", parts[0] if len(parts) == 1 else page.content), "") if now != then else None
    )
