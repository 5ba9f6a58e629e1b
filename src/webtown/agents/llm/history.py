"""A conversation that only grows, until it is full and is trimmed in one large step.

A provider's cache serves a prompt only as far as it equals an earlier one, and Claude refuses
reasoning whose earlier turns were edited. So a turn that has been answered is never changed.
"""

import re
import uuid
from collections.abc import Callable, Sequence
from dataclasses import replace

from webtown.agents.attempt import HaltError
from webtown.agents.llm.conversation import Prompt, Reply, Turn
from webtown.agents.llm.failures import (
    BadRequestError,
    BlockedPromptError,
    ContextFullError,
    TooManyPicturesError,
)
from webtown.agents.llm.model import Model
from webtown.agents.llm.notes import Notes
from webtown.base.files import Json

# Gives the turns with which the conversation starts, or starts again, in about half of the room.
Start = Callable[[], list[Turn | Reply]]

_FEWEST_CHARS = 500
_MAX_PICTURES = 20  # Bedrock takes no more
_MAX_PICTURE_BYTES = 12 << 20  # in base64, that is within every provider's limit on a request
_MAX_REFUSED_PICTURES = 3  # in a row, by a model that has never taken one
_TAKES_NO_PICTURES = re.compile(
    r"not support (image|vision|multimodal)|image input is not supported|not a multimodal"
    r"|image_url is only supported",
    re.I,
)
_SOON_FULL = "Your earlier turns will soon be dropped. Write a note now of what you still need."
_NOTES_FULL = "Your notes no longer fit. Replace them all with one shorter note."
_NO_PICTURE = "The provider did not accept this turn's picture, so it is left out."


class History:
    def __init__(self, model: Model, system: str, task: str, tools: Sequence[Json] = ()) -> None:
        self._model = model
        self._prompt = Prompt(system, (), tools, cache_key=uuid.uuid4().hex)
        self._task = task
        self.turns: list[Turn | Reply] = []
        self.notes = Notes()
        self.room = model.settings.max_chars  # for all but the system prompt and the task
        self.max_pictures = _MAX_PICTURES
        self._is_warned = False
        self._refused_pictures = 0

    async def ask(self, step: int, turn: Turn, start: Start) -> Reply:
        """Adds the turn and its reply. Raises ContextFullError if no prompt is short enough."""
        self.turns.append(turn)
        if len(self.turns) == 1 or not self.has_room_for(self.turns):
            self._start_again(start)
        self._warn_if_nearly_full()
        while True:
            try:
                reply = await self._ask(step)
                break
            except ContextFullError:
                self.room = min(self.room, sum(turn.size for turn in self.turns)) // 2
                if self.room < _FEWEST_CHARS:
                    raise
            except TooManyPicturesError:
                count = len(_pictures_in(self.turns))
                if count < 2:
                    raise
                self.max_pictures = count - 1
            self._start_again(start)
        # Half a tool call cannot be answered, and reasoning that led to nothing is not taken back.
        is_whole = reply.raw and reply.ending == "complete" and reply.all_text.strip()
        self.turns.append(reply if is_whole else reply.as_text())
        return reply

    def has_room_for(self, turns: Sequence[Turn | Reply], share: float = 1) -> bool:
        pictures = _pictures_in(turns)
        return (
            sum(turn.size for turn in turns) <= share * self.room
            and len(pictures) <= max(share * self.max_pictures, 1)
            and sum(map(len, pictures)) <= share * _MAX_PICTURE_BYTES
        )

    def _start_again(self, start: Start) -> None:
        # A reply's count of tokens is of the prompt that it answered, which is no more.
        self.turns = [Reply(t.text) if isinstance(t, Reply) else t for t in start()]
        self.turns[0] = _after(self.notes.within(self._room_for_notes), self.turns[0])
        self._is_warned = False

    @property
    def _room_for_notes(self) -> int:
        return self.room // 8

    def _warn_if_nearly_full(self) -> None:
        """That is when two more turns like the latest would not fit."""
        latest = self.turns[-1]
        if self._is_warned or self.has_room_for([*self.turns, latest, latest], 0.95):
            return
        assert isinstance(latest, Turn)
        latest = latest.with_text(_SOON_FULL)
        if self.notes.size > self._room_for_notes:
            latest = latest.with_text(_NOTES_FULL)
        self.turns[-1], self._is_warned = latest, True

    async def _ask(self, step: int) -> Reply:
        """A request that fails with a new picture is tried without, since that may be the fault."""
        latest = self.turns[-1]
        assert isinstance(latest, Turn)
        try:
            reply = await self._send(step)
        except (BadRequestError, BlockedPromptError) as error:
            if not latest.pictures or isinstance(error, TooManyPicturesError):
                raise
            self._count_refused_picture(error)
            self.turns[-1] = latest.without_pictures().with_text(_NO_PICTURE)
            return await self._send(step)
        if latest.pictures:
            self._model.findings.takes_pictures = True
        return reply

    async def _send(self, step: int) -> Reply:
        turns = [_after(self._task, self.turns[0]), *self.turns[1:]]
        return await self._model.ask(step, replace(self._prompt, turns=turns))

    def _count_refused_picture(self, error: Exception) -> None:
        """A model that can see nothing would get a score that says nothing."""
        if self._model.findings.takes_pictures or isinstance(error, BlockedPromptError):
            return
        self._refused_pictures += 1
        cause = error.args[0]
        if self._refused_pictures == _MAX_REFUSED_PICTURES or _TAKES_NO_PICTURES.search(cause):
            raise HaltError(cause, "This model seems to take no pictures. Use --set see=tree.")


def _after(text: str, turn: Turn | Reply) -> Turn:
    assert isinstance(turn, Turn)
    return Turn(text, turn.png).with_text(turn.text)


def _pictures_in(turns: Sequence[Turn | Reply]) -> list[bytes]:
    return [png for turn in turns if isinstance(turn, Turn) for png in turn.pictures]
