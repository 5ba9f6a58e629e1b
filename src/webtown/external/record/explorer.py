"""Walk an application as one persona, new kinds of page first."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import groupby
from urllib.parse import urlsplit

from webtown.browser.errors import ActionError
from webtown.browser.steps import Do, click, goto
from webtown.external.record.private_copy import PrivateCopy, after
from webtown.external.record.signing_in import Persona
from webtown.external.record.survey import SIGNING_OUT, Survey, address_of, kind_of, shape_of
from webtown.external.site_file import Purpose, starts_like
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.definitions import CaseStep
from webtown.rebuild.cases.player import Player

_BUTTONS_A_PAGE = 0.25
_SIBLINGS_AT_FIRST = 6
_DOCUMENT = "(() => performance.timeOrigin)"  # a download leaves the last page in place
_PICTURE = re.compile(r"\.(png|jpe?g|gif|webp|svg|ico)$", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Place:
    """A page, and a way to it from the starting data."""

    persona: Persona
    steps: tuple[CaseStep, ...]  # after signing in
    page: Survey
    parent: "Place | None" = None
    link: CaseStep | None = None  # the click that leads here from the parent
    typed: tuple[str, ...] = ()  # on the way here

    @property
    def way(self) -> tuple[CaseStep, ...]:
        return *self.persona.flow, *self.steps

    @property
    def has_own_address(self) -> bool:
        """Otherwise a button or a form leads to it."""
        return len(self.steps) == 1


@dataclass
class Map:
    persona: Persona
    places: list[Place] = field(default_factory=list)
    files: list[str] = field(default_factory=list)  # addresses that give no page
    # Buttons outside forms that send something.
    actions: list[tuple[Place, Do]] = field(default_factory=list)
    unreached: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Lead:
    address: str
    parent: Place | None = None
    ref: int = 0  # of its link or button
    is_button: bool = False


class Explorer:
    def __init__(
        self, copy: PrivateCopy, persona: Persona, pages: int, on_page: Callable[[], None]
    ) -> None:
        self.map = Map(persona)
        self._copy = copy
        self._pages_left = pages
        self._buttons_left = round(pages * _BUTTONS_A_PAGE)
        self._on_page = on_page
        self._leads = [_Lead(address) for address in persona.pages]
        self._known = {*persona.pages}
        self._visits = Counter[str]()
        self._spent = Counter[Purpose]()
        self._purpose_of = cache(copy.purposes.of)
        self._endings_of_files: set[str] = set()  # one link to each sort of file will do

    async def explore(self, deployment: Deployment, deadline: float) -> Map:
        def can_go_on() -> bool:
            return bool(self._leads and self._pages_left) and time.monotonic() < deadline

        while can_go_on():
            async with self._copy.visit(deployment) as player:
                await after(player, self.map.persona.flow)
                writes = deployment.writes
                while can_go_on() and deployment.writes == writes:
                    await self._follow(self._next(), player, deployment)
        left = {kind_of(lead.address) for lead in self._leads if not lead.is_button}
        unseen = sorted(kind for kind in left if not self._visits[f"kind {kind}"])
        for _, (first, *others) in groupby(unseen, key=lambda kind: kind.partition("?")[0]):
            more = f", and {len(others)} more with its path" if others else ""
            self.map.unreached.append(f"{first}{more}: past the limit on pages or time")
        return self.map

    def _next(self) -> _Lead:
        def staleness(lead: _Lead) -> float:
            kind, shape, folder = (self._visits[key] for key in _keys(lead.address))
            return 0 if lead.is_button else 2 * kind + shape + folder // _SIBLINGS_AT_FIRST

        def turn(lead: _Lead) -> tuple[float, float]:
            purpose = self._purpose_of(lead.address)
            return self._spent[purpose] / purpose.weight, staleness(lead)

        self._leads.remove(lead := min(self._leads, key=turn))
        if not lead.is_button:
            self._visits.update(_keys(lead.address))
            self._spent[self._purpose_of(lead.address)] += 1
            self._pages_left -= 1
            self._on_page()
        return lead

    async def _follow(self, lead: _Lead, player: Player, deployment: Deployment) -> None:
        parent, found = lead.parent, self.map
        link = click(parent.page.target(parent.page.nodes[lead.ref])) if parent else None
        steps: tuple[CaseStep, ...] = (goto(lead.address),)
        if lead.is_button and parent and link:
            steps = *parent.steps, link
        writes = deployment.writes
        try:
            before = await player.visitor.call(_DOCUMENT)
            page = await after(player, steps)
            is_new = before != await player.visitor.call(_DOCUMENT)
        except ActionError as error:
            return found.unreached.append(f"{lead.address}: {error}")
        if page.hostname != self._copy.site.hostname or self._avoids(page.address):
            return None
        is_dead = page.status == 404 and not lead.is_button
        if page.status >= 500 or (is_dead and not self._is_new("a dead link")):  # one will do
            return found.unreached.append(f"{lead.address}: it answers {page.status}")
        if lead.is_button and parent and link:
            if deployment.writes > writes:
                return found.actions.append((parent, link))
            if page.page.text == parent.page.page.text:
                return None
        elif not is_new or not page.is_html:
            self._endings_of_files.add(_ending(lead.address))
            return found.files.append(lead.address)
        found.places.append(place := Place(found.persona, steps, page, parent, link))
        self._leads += self._leads_from(place)
        files = self._endings_of_files - {""}
        self._leads = [each for each in self._leads if _ending(each.address) not in files]
        return None

    def _leads_from(self, place: Place) -> Iterator[_Lead]:
        page = place.page
        for node, url in page.links:
            parts = urlsplit(url)
            is_own = parts.scheme == "http" and parts.netloc == page.hostname
            is_wanted = not SIGNING_OUT.search(node.name) and not _PICTURE.search(parts.path)
            address = address_of(url)
            if is_own and is_wanted and self._is_new(address) and not self._avoids(address):
                yield _Lead(address, place, node.ref)
        if place.has_own_address:
            yield from self._buttons_of(place)
        for label in map(page.label, page.loose_fields):
            if self._is_new(re.sub(r"\d+", "", f"field {label}")):
                self.map.unreached.append(f"{page.address}: the field {label!r} is in no form")

    def _buttons_of(self, place: Place) -> Iterator[_Lead]:
        for node in place.page.buttons:
            name = re.sub(r"\d+|['\"“‘].*", "", node.name)  # noqa: RUF001 - less its record's name
            is_wanted = bool(self._buttons_left and name) and not SIGNING_OUT.search(name)
            if is_wanted and self._is_new(f"button {name}"):
                self._buttons_left -= 1
                yield _Lead(place.page.address, place, node.ref, is_button=True)

    def _is_new(self, thing: str) -> bool:
        is_new = thing not in self._known
        self._known.add(thing)
        return is_new

    def _avoids(self, address: str) -> bool:
        return address.startswith("//") or starts_like(address, self._copy.site.file.avoid)


@lru_cache(maxsize=1 << 16)
def _ending(address: str) -> str:
    """Such as `.csv`, or `format=rss`."""
    found = re.search(r"\.[a-z]{2,4}(?=\?|$)(?<!\.php)(?<!\.html)|\bformat=\w+", address)
    return found[0] if found else ""


@lru_cache(maxsize=1 << 16)
def _keys(address: str) -> tuple[str, str, str]:
    """Under which a visit to it is counted."""
    shape = shape_of(address)
    folder = shape.rstrip("/").rpartition("/")[0]
    return f"kind {kind_of(address)}", f"shape {shape}", f"in {folder}"
