"""Try forms on the running copy, and draft a case from what each try did."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from webtown.base.sampling import in_turns
from webtown.browser.errors import ActionError
from webtown.browser.steps import Do, goto
from webtown.browser.targets import Target
from webtown.external.record.drafts import SHARES, Draft
from webtown.external.record.explorer import Map, Place
from webtown.external.record.fillings import Filling, Fillings
from webtown.external.record.narrowing import Narrowing
from webtown.external.record.operations import Learned
from webtown.external.record.private_copy import PrivateCopy, after
from webtown.external.record.reading_back import ReadBack, pages_around, read_back
from webtown.external.record.survey import Survey, address_of, shape_of
from webtown.external.record.values import Values
from webtown.external.site_file import Purpose, starts_like
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.definitions import Actor, Case, CaseStep, Read, ReadUrl, Restart
from webtown.rebuild.cases.player import Player

_PAGES_A_FORM = 6
_PASSES = 4  # so many forms in a row, as in a checkout
_FRUITLESS_TRIES = 4  # after which a form is left
_SPARE = 1.2  # for those that turn out unsteady
Signature = tuple[object, ...]


@dataclass(frozen=True)
class _Try:
    place: Place
    form: Signature
    filling: Filling
    searches: bool = False

    @property
    def group(self) -> str:
        return "search" if self.searches else "store"

    @property
    def address(self) -> str:
        return self.place.page.address


class FormTrials:
    def __init__(self, copy: PrivateCopy, maps: Sequence[Map], cases: int) -> None:
        self.drafts: list[Draft] = []
        self.learned: list[Learned] = []
        self.narrowing = Narrowing()
        self._copy = copy
        self._maps = maps
        self._known = {
            found.persona: {p.page.address: p.page for p in found.places if p.has_own_address}
            for found in maps
        }
        self._wanted = {name: round(cases * SHARES[name] * _SPARE) for name in ("store", "search")}
        forms = (form for found in maps for place in found.places for form in place.page.forms)
        if all(form.searches for form in forms):
            self._wanted["search"] += self._wanted["store"]
        self._pages = Counter[Signature]()
        self._misses = Counter[Signature]()
        self._fruitful: set[Signature] = set()
        self._reasons: dict[Signature, str] = {}  # why a form has given no case, if it has not
        self._groups = Counter[str]()
        self._spent = Counter[tuple[str, Purpose]]()
        self._outcomes: set[tuple[str, ...]] = set()
        self._beyond: list[Place] = []  # pages that only a form leads to

    @property
    def unreached(self) -> list[str]:
        return sorted({why for form, why in self._reasons.items() if form not in self._fruitful})

    async def run(self, deadline: float) -> None:
        """Every form gets its first try before any gets its second.

        A purpose that has had its share waits for what the others leave.
        """
        forms = self._forms_in([place for found in self._maps for place in found.places])
        for place, step in (action for found in self._maps for action in found.actions):
            forms.append([_Try(place, (step,), Filling((step,)))])

        async def try_one(one: _Try, deployment: Deployment) -> None:
            if self._is_wanted(one) and time.monotonic() < deadline:
                async with self._copy.visit(deployment) as player:
                    await self._try(one, player, deployment)
                wanted = sum(self._wanted.values())
                found = min(wanted, self._groups["store"] + self._groups["search"])
                self._copy.settings.progress("Trying forms", found, wanted)

        async def try_in_share(one: _Try, deployment: Deployment) -> None:
            purpose = purposes.of(one.address)
            if self._spent[one.group, purpose] < purposes.share(purpose) * self._wanted[one.group]:
                await try_one(one, deployment)
            else:
                put_off.append(one)

        async def take(tries: list[_Try]) -> None:
            await self._copy.share(purposes.in_shares(tries, lambda one: one.address), try_in_share)

        purposes, put_off = self._copy.purposes, list[_Try]()
        waiting: list[list[_Try]] = []
        for _ in range(_PASSES):
            await take(in_turns([tries[:2] for tries in forms]))
            waiting += [tries[2:] for tries in forms]
            forms, self._beyond = self._forms_in(self._beyond), []
        await take(in_turns(waiting))
        await self._copy.share(put_off, try_one)

    def _forms_in(self, places: Sequence[Place]) -> list[list[_Try]]:
        file, found = self._copy.site.file, defaultdict[Signature, list[list[_Try]]](list)
        for place in places:
            for form in place.page.forms:
                key = form.signature
                signs_in = len(form.passwords) == 1 and len(form.fields) <= 3
                is_left = signs_in or starts_like(address_of(form.action), file.avoid)
                is_there = any(tries[0].place is place for tries in found.get(key, []))
                if is_left or is_there or self._pages[key] >= _PAGES_A_FORM:
                    continue
                fillings = Fillings(form, place.page, Values(file.values), self._pages[key])
                if tries := [_Try(place, key, each, form.searches) for each in fillings]:
                    self._pages[key] += 1
                    self._note(tries[0], "past the limit on cases or time", again=False)
                    found[key].append(tries)
        # Each page in turn, and on each another way to begin with.
        turned = ([t[i:] + t[:i] for i, t in enumerate(pages)] for pages in found.values())
        return [in_turns(pages) for pages in turned]

    def _is_wanted(self, one: _Try) -> bool:
        is_wanted = self._groups[one.group] < self._wanted[one.group]
        patience = _FRUITLESS_TRIES * (2 if one.form in self._fruitful else 1)
        return is_wanted and self._misses[one.form] < patience

    async def _try(self, one: _Try, player: Player, deployment: Deployment) -> None:
        self._misses[one.form] += 1
        place = one.place
        try:
            await after(player, place.persona.flow)
            # These pages may show the change, so they are first seen without it.
            around = [] if one.searches else pages_around(place)
            before = {address: await after(player, [goto(address)]) for address in around}
            writes, back = deployment.writes, None
            start = await after(player, place.steps)
            self.narrowing.learn(place.page.page, start.page)
            result = await after(player, one.filling.steps)
            if result.status >= 500 or result.hostname != self._copy.site.hostname:
                return self._note(one, f"it answers {result.status}")
            if not result.is_html or starts_like(result.address, self._copy.site.file.avoid):
                return self._note(one, "it leads to no page that is explored")
            known = self._known[place.persona] | before
            earlier = known.get(result.address, start)
            parts = self.narrowing.changed(earlier.page, result.page, result.content)
            if deployment.writes > writes:
                pages = [*dict.fromkeys([*around[::-1], result.address])]
                words = *place.typed, *one.filling.words
                back = await read_back(pages, known, words, player, deployment, self.narrowing)
        except ActionError as error:
            return self._note(one, str(error))
        return self._draft(one, result, result.readings_of(parts), back)

    def _draft(
        self, one: _Try, result: Survey, readings: list[Read], back: ReadBack | None
    ) -> None:
        place, filling = one.place, one.filling
        done = *place.steps, *filling.steps
        steps = *place.persona.flow, *done, ReadUrl(), *readings
        if any(not self._pages[form.signature] for form in result.forms):
            words = *place.typed, *filling.words
            self._beyond.append(Place(place.persona, done, result, place, typed=words))
        if not back and (outcome := (result.address, result.text)) in self._outcomes:
            return self._note(one, "it shows nothing new")
        if back:
            case = Case((*steps, back.way, back.reading), level="L2")
            drafts = [Draft("store", place.page.address, case, back.word)]
            if back.word and back.way.text:
                drafts.append(self._kept(drafts[0], place, back.way, back.reading))
        else:
            self._outcomes.add(outcome)
            drafts = [Draft("search" if one.searches else "form", place.page.address, Case(steps))]
        self.drafts += drafts
        self._groups.update(draft.group for draft in drafts)
        self._spent.update((each.group, self._copy.purposes.of(one.address)) for each in drafts)
        if back or one.searches:
            self._learn(one, [*readings, back.way, back.reading] if back else readings)
            self._fruitful.add(one.form)
            self._misses[one.form] = 0
        return self._note(one, "no try changed a page that was read back")

    def _learn(self, one: _Try, then: Sequence[CaseStep]) -> None:
        """But for a form with a password, which could lock a walker out."""
        place, filling = one.place, one.filling
        if not any("password" in str(step.target).lower() for step in filling.steps):
            button = filling.steps[-1].target
            url = ReadUrl(ignore=(r"\d+",))  # a copy may choose a new record's id
            steps = *place.steps, *(filling.loose or filling.steps), url, *then
            name = (button.name if button else "") or "Send"
            self.learned.append(Learned(one.form, name, one.address, place.persona.name, steps))

    def _kept(self, stored: Draft, place: Place, way: Do, reading: Read) -> Draft:
        """What was stored outlasts a restart, shows to others, and is gone with fresh data."""
        steps, turn = stored.case.steps, self._groups["keep"] % 5
        is_public = way.text in self._known[self._maps[0].persona]
        other: list[CaseStep] = [Actor("second"), *([] if is_public else place.persona.flow), way]
        if turn == 4:
            afresh = Restart(fresh_data=True), *other, Read("text", Target("page"))
            return Draft("keep", stored.address, Case((*steps, *afresh), level="T3", kind="cicd"))
        again = [Restart(), way] if turn % 2 else other
        return replace(stored, group="keep", case=Case((*steps, *again, reading), level="L3"))

    def _note(self, one: _Try, result: str, *, again: bool = True) -> None:
        if again or one.form not in self._reasons:
            where, last = shape_of(one.place.page.address), one.filling.steps[-1]
            self._reasons[one.form] = (
                f"{where}: the form sent by {last.target or 'Enter'}: {result}"
            )
