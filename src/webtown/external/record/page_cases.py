"""Drafts that need no form: pages, their look, routes, and signing in and out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from webtown.browser.steps import Do, goto, scroll
from webtown.browser.tab import DESKTOP, PHONE
from webtown.browser.targets import Target
from webtown.external.record.drafts import Draft
from webtown.external.record.explorer import Map, Place
from webtown.external.record.narrowing import Narrowing
from webtown.external.record.signing_in import way_out
from webtown.external.record.survey import kind_of, shape_of
from webtown.rebuild.cases.definitions import (
    Case,
    Checkpoint,
    Read,
    ReadCookie,
    ReadUrl,
    Request,
    Restart,
)

_LOOKS_OF_A_KIND = 2
_LONG_PAGE = 2500  # characters
_ROUTE = ("status", "type", "path")
_MISSING = Request("/no-such-page/0", read=("status",))


def page_drafts(maps: Sequence[Map], narrowing: Narrowing) -> Iterator[Draft]:
    """A page is taken with the first persona that has seen it so."""
    seen, kinds = set[str](), Counter[str]()
    for place in (place for found in maps for place in found.places):
        # What a button opens, such as a menu, is often outside the page's main content.
        text = place.page.text if place.has_own_address else place.page.page.text
        if text in seen:
            continue
        seen.add(text)
        kinds[kind := kind_of(place.page.address)] += 1
        if place.has_own_address:
            yield from _opened(place, kinds[kind])
        else:
            yield _pressed(place, narrowing)
    yield from _routes(maps)
    for found in maps[1:]:
        yield from _signing(found)


def _opened(place: Place, number: int) -> Iterator[Draft]:
    page, parent = place.page, place.parent
    way = (*parent.way, place.link, ReadUrl()) if parent and place.link else place.way
    yield Draft("page", page.address, Case((*way, *page.readings)))
    if number <= _LOOKS_OF_A_KIND:
        down = (scroll(DESKTOP.height), Checkpoint()) if len(page.text) > _LONG_PAGE else ()
        # What shows that it has signed in is often in a closed menu on a phone.
        ways = [(DESKTOP, place.way), (PHONE, (*place.persona.flow[:-1], *place.steps))]
        if len(page.address) % 3 == 0:  # so that the phone comes first for about a third of pages
            ways.reverse()
        for viewport, steps in ways:
            yield Draft("look", page.address, Case((*steps, Checkpoint(), *down), viewport))


def _pressed(place: Place, narrowing: Narrowing) -> Draft:
    assert place.parent is not None
    parts = narrowing.changed(place.parent.page.page, place.page.page, Target("page"))
    readings = (Read("text", part) for part in parts)
    return Draft("press", place.page.address, Case((*place.way, *readings, Checkpoint())))


def _routes(maps: Sequence[Map]) -> Iterator[Draft]:
    """Each holds a reply that is no plain page, since an empty server gives those too."""
    public = {shape_of(place.page.address) for place in maps[0].places}
    pages = [place.page.address for place in maps[0].places]
    private = [p.page.address for m in maps[1:] for p in m.places if p.has_own_address]
    private = [address for address in private if shape_of(address) not in public]
    for address in {kind_of(each): each for each in [*maps[0].files, *private, *pages]}.values():
        requests = Request(address, read=_ROUTE), _MISSING
        yield Draft("http", address, Case(requests, level="T1", kind="http"))


def _signing(found: Map) -> Iterator[Draft]:
    *entering, password, sending, sign = flow = found.persona.flow
    assert isinstance(password, Do)
    assert isinstance(entering[0], Do)
    whole, address = Read("text", Target("page")), entering[0].text
    for text in ("not-the-password", ""):
        refused = *entering, replace(password, text=text), sending, ReadUrl(), whole
        yield Draft("sign-in", address, Case(refused))
    issued = Case((*flow[:-1], ReadCookie("issued"), sign), level="T3", kind="cicd")
    yield Draft("sign-in", address, issued, shows="true")
    if found.places:
        again = *flow, Restart(), *found.places[0].steps, sign, whole
        yield Draft("sign-in", address, Case(again, level="T3", kind="cicd"))
    for place in found.places:
        if leaving := way_out(place.page):
            back = goto(place.page.address), ReadUrl(), whole
            yield Draft("sign-in", address, Case((*place.way, leaving, whole, *back)))
            break
