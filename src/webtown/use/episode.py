"""One agent's attempt at one task, in a world and a window of its own."""

import hashlib
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import Self

from webtown.base.errors import UserError
from webtown.browser.actions import (
    Action,
    Finish,
    ListTabs,
    Look,
    OnTab,
    Pointing,
    SwitchTab,
    Unread,
)
from webtown.browser.compound import carry_out
from webtown.browser.dialects import read_actions
from webtown.browser.errors import ActionError, BrowserError, StallError
from webtown.browser.files import UserFiles
from webtown.hosting.town import Town
from webtown.use.evaluator import second_request
from webtown.use.looks import files_note, sight_of
from webtown.use.ready_task import ReadyTask
from webtown.use.record import Ending as Ending
from webtown.use.record import Record
from webtown.use.trajectory import FreeLook, Observation, Remark

LOOKS_A_STEP = 3  # an episode's free looks, for each step of its limit
FEW_STEPS = 5  # from here on, a note says how many are left


@dataclass(frozen=True)
class Senses:
    """What an observation holds. What is not asked for is not computed."""

    screenshot: bool = True
    boxes: bool = False
    tree: bool = True


USUAL_SENSES = Senses()


@dataclass(frozen=True)
class Snapshot:
    """A moment of an episode, as the actions that lead to it. It can be pickled."""

    task: str  # a digest of its words, goals and variant
    actions: tuple[Action, ...]
    digest: str  # of the pages and the events so far
    looks: int = 0  # how many of the free ones are used


def digest_of_task(task: ReadyTask) -> str:
    return _digest((task.config.model_dump(), task.variant.seed))


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()


class Episode(Record):
    observation: Observation  # the latest, as the agent may see it

    def __init__(self, town: Town, task: ReadyTask, senses: Senses) -> None:
        super().__init__(task)
        self._town = town
        self._senses = senses
        self._open = AsyncExitStack()
        self._looks = 0
        self._was_asked_again = self._has_left = False
        self.remarks: dict[int, Remark] = {}  # by the number of the step

    @classmethod
    @asynccontextmanager
    async def opened(cls, town: Town, task: ReadyTask, senses: Senses) -> AsyncIterator[Self]:
        episode = cls(town, task, senses)
        async with episode._open:
            await episode._start((), 0, senses)
            yield episode

    @property
    def files(self) -> UserFiles:
        return self._window.files

    @property
    def steps_left(self) -> int:
        """Being asked again for an answer costs none."""
        return self.config.max_steps + self._was_asked_again - self.steps

    @property
    def looks_left(self) -> int:
        """After these, a look takes a step, so that every episode comes to an end."""
        return LOOKS_A_STEP * self.config.max_steps - self._looks

    @property
    def ending(self) -> Ending | None:
        return super().ending or ("out_of_steps" if self.steps_left <= 0 else None)

    async def step(self, action: object, reasoning: str = "") -> Observation:
        """Take an action in any form that `read_actions` knows.

        One that cannot be read or done is a step too, and the observation's notes say why.
        Several are a step each, up to the first that fails or ends the episode, and the
        observation has the notes of them all. A look uses no step, and is kept in `remarks`.
        The first `Finish` with an unreadable answer fails, and its note asks for another.
        """
        if self.ending:
            raise UserError("This episode has ended.", "Start another, or restore a snapshot.")
        actions, notes = read_actions(action), list[str]()
        for number, each in enumerate(actions, start=1):
            if isinstance(each, OnTab):
                if each.index != self._page.tab_index:
                    each = SwitchTab(index=each.index)
                elif number < len(actions):
                    continue
                else:  # with nothing to follow it, it must still count as something
                    each = ListTabs()
            seen = await self._try(each, reasoning)
            notes, reasoning = [*notes, *seen.notes], ""
            if number < len(actions) and seen.failed:
                notes.append("the actions that were sent after that one were not taken")
            elif number < len(actions) and seen.screenshot != self._page.screenshot:
                notes.append(
                    f"the picture from action {number} is not shown, since another came after it"
                )
            if seen.failed or self.ending:
                break
        self._show(seen, notes)
        return self.observation

    async def finish(self, answer: str = "", *, impossible: bool = False) -> None:
        """With the last words of an agent that has left, and so cannot be asked again."""
        if not self.ending:
            self._has_left = True
            await self.step(Finish(answer=answer, impossible=impossible))

    def snapshot(self) -> Snapshot:
        actions = tuple(action for _, action in self.trajectory if action)
        seen = [(each.url, each.tree, each.events) for each, _ in self.trajectory]
        task = digest_of_task(self._task)
        return Snapshot(task, actions, _digest(seen), self._looks)

    async def restore(self, snapshot: Snapshot) -> Observation:
        """Go to a moment of any episode of this task, by taking its actions in a fresh world.

        Unlike a copy of the world, that also brings back what only the page knows, such as a
        form that is half filled in.
        """
        if snapshot.task != digest_of_task(self._task):
            raise UserError("That snapshot is of another task, or of another variant.")
        await self._start(snapshot.actions, snapshot.looks, replace(self._senses, screenshot=False))
        if self._senses.screenshot and self._window.has_a_dialog:
            # A dialog is drawn over the page's last screenshot, which that replay did not take.
            await self._start(snapshot.actions, snapshot.looks, self._senses)
        if self.snapshot() != snapshot:
            cause = "The snapshot's actions now lead to other pages."
            raise UserError(cause, "Restore it with the same webtown and browser.")
        return self.observation

    @asynccontextmanager
    async def fork(self) -> AsyncIterator["Episode"]:
        """Another episode that is where this one is, and goes its own way from there."""
        twin = Episode(self._town, self._task, self._senses)
        async with twin._open:
            await twin.restore(self.snapshot())
            yield twin

    async def place_of(self, action: Action) -> tuple[float, ...] | None:
        """The box on the screen at which an action is aimed, if it is aimed."""
        if isinstance(action, Pointing) and action.x is not None and action.y is not None:
            return action.x, action.y, 0, 0
        with suppress(ActionError):
            if (ref := getattr(action, "ref", None)) is not None:
                box = await self._window.call("box", ref)
                return tuple(round(box[side]) for side in ("x", "y", "width", "height"))
        return None

    async def _start(self, actions: tuple[Action, ...], looks: int, on_the_way: Senses) -> None:
        """In a fresh world. `on_the_way` is for each observation but the last."""
        await self._open.aclose()
        self.trajectory, self.remarks, self._events_seen, self._looks = [], {}, 0, looks
        self._was_asked_again = self._has_left = False
        self.evaluator.reset()
        self._world = await self._open.enter_async_context(self._task.open_world(self._town.remote))
        worlds = {self._task.application: self._world}
        visit = self._town.visit(worlds, self.config.new_conditions())
        self._window = await self._open.enter_async_context(visit)
        self._window.files = self.config.user_files()
        await self._window.start_at(self.config.start_url)
        seen = await self._observe(on_the_way if actions else self._senses)
        notes = [files_note(seen.files, tree=self._senses.tree)] if seen.files else []
        await self._record(None, replace(seen, notes=(*notes, *seen.notes)))
        for number, action in enumerate(actions, start=1):
            await self._take(action, on_the_way if number < len(actions) else self._senses)
        self._show(self.trajectory[-1][0], self.trajectory[-1][0].notes)

    async def _try(self, action: Action, reasoning: str) -> Observation:
        if isinstance(action, Look) and self.looks_left:
            seen = await self._look(action, self._senses)
            self._looks += 1
            remark = self.remarks.get(self.steps, Remark())
            look = FreeLook(action, seen.notes, seen.screenshot, reasoning)
            self.remarks[self.steps] = replace(remark, looks=(*remark.looks, look))
            return seen
        mark = await self.place_of(action) if self._senses.screenshot else None
        self.remarks[self.steps + 1] = Remark(reasoning, mark)
        await self._take(action, self._senses)
        return self.trajectory[-1][0]

    async def _take(self, action: Action, senses: Senses) -> None:
        """As a step."""
        if isinstance(action, Look):
            seen = await self._look(action, senses)
            note = f"all {self._looks} free looks are used, so this one took a step"
            await self._record(action, replace(seen, notes=(*seen.notes, note)))
            return
        failed, notes = False, []
        try:
            if not isinstance(action, Finish):
                notes = await carry_out(self._window, action, self._page.tree)
            elif not self._was_asked_again and not self._has_left:
                request = second_request(self.evaluator.rubric.goals, action, self.config.task)
                failed = self._was_asked_again = bool(request)
                notes = [request] if request else []
        except StallError as error:  # it may be half done, and no agent can make our pages stall
            raise BrowserError(f"The browser stalled: {error}.") from error
        except ActionError as error:
            failed, notes = True, [_failure(action, error)]
        seen = await self._observe(senses)
        await self._record(action, replace(seen, notes=(*notes, *seen.notes), failed=failed))

    async def _look(self, look: Action, senses: Senses) -> Observation:
        # Only in real time does a page change between steps. A replay takes few screenshots.
        if self._town.realtime or (senses.screenshot and not self._page.screenshot):
            await self._observe(senses)
        page = replace(self._page, steps_left=self.steps_left)
        try:
            sight = await sight_of(
                look, page, self._window, pictures=senses.screenshot, tree=senses.tree
            )
        except ActionError as error:
            return replace(page, notes=(*page.notes, _failure(look, error)), failed=True)
        if sight.picture:
            boxes = page.boxes if sight.picture == page.screenshot else ()
            page = replace(page, screenshot=sight.picture, boxes=boxes, shows_look=True)
        return replace(page, notes=(*page.notes, *sight.notes))

    async def _observe(self, senses: Senses) -> Observation:
        window = self._window
        try:
            page = vars(await window.observe(**vars(senses)))
            page = page | {"tab_index": window.tabs.index(window.tab)}
        except StallError as error:  # no agent can make our pages stall, or crash
            raise BrowserError(f"The browser stalled: {error}.") from error
        except ActionError as error:
            if any(tab.crashed for tab in window.tabs):
                raise BrowserError("A tab crashed.") from error
            if len(window.tabs):
                raise BrowserError(f"The page could not be observed: {error}.") from error
            page = {"url": "about:blank", "notes": (str(error),)}  # its last tab closed itself
        self._page = Observation(self.config.task, **page, files=(*window.files.names(),))
        return self._page

    async def _record(self, action: Action | None, seen: Observation) -> None:
        left = self.steps_left - 1
        events = await self._new_events()
        self._append(action, replace(seen, steps_left=left, events=(*events,)))

    def _show(self, seen: Observation, notes: Sequence[str]) -> None:
        is_finishing = isinstance(self.trajectory[-1][1], Finish)
        if not self.ending and not is_finishing and self.steps_left <= FEW_STEPS:
            left = "1 step is" if self.steps_left == 1 else f"{self.steps_left} steps are"
            notes = [*notes, f"{left} left, and finishing takes one"]
        self.observation = replace(seen.for_agent(), notes=(*notes,))


def _failure(action: Action, error: ActionError) -> str:
    if isinstance(action, Unread):
        return f"the action was not understood: {error}"
    return f"{action.type} failed: {error}"
