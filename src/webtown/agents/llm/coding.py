"""A small coding agent. It runs outside the sandbox with the keys, and its commands run inside."""

import base64
import re
import shlex
from pathlib import Path

from webtown.agents.llm.model import (
    FEWEST_CHARS,
    MAX_UNREAD_IN_A_ROW,
    ContextFullError,
    Model,
    Turn,
)
from webtown.kit.templating import environment
from webtown.rebuild.shell import Shell

COMMAND_SECONDS = 300
_OUTPUT_CHARS = 24_000
_MAX_PICTURE_CHARS = 4 << 20
_PICTURE_CHARS = 5000  # the room that one takes
_ORDER = re.compile(r"<(shell|view)>(.*?)</\1>|<done ?/?>", re.DOTALL)


class Coding:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._room = model.settings.max_chars
        self._past: list[tuple[Turn, Turn]] = []  # each reply, and what came of it

    async def work(self, shell: Shell, brief: str) -> str | None:
        """Returns why it gave up, if it did."""
        rules = environment(Path(__file__).parent, {}).get_template("coding.md")
        text = rules.render(see=self._model.settings.see, seconds=COMMAND_SECONDS)
        opening, unread = [Turn("system", text), Turn("user", brief)], 0
        while unread < MAX_UNREAD_IN_A_ROW:
            try:
                reply = await self._ask(opening)
            except (ContextFullError, RuntimeError) as error:
                return str(error)
            order = _ORDER.search(reply)
            if order and not order[1]:
                return None
            unread = 0 if order else unread + 1
            outcome = Turn(
                "user", "That held no whole <shell>…</shell> or <done/>. Is it too long?"
            )
            if order:
                outcome = await self._carry_out(shell, order[1], order[2].strip())
            self._past.append((Turn("assistant", reply or "(nothing)"), outcome))
        return f"{unread} replies in a row held no command"

    async def _ask(self, opening: list[Turn]) -> str:
        while True:
            recent = self._recent()
            try:
                return await self._model.ask(len(self._past) + 1, [*opening, *recent])
            except ContextFullError:
                self._room = min(self._room, sum(map(_size, recent))) // 2
                if self._room < FEWEST_CHARS:
                    raise

    def _recent(self) -> list[Turn]:
        """The latest turns that fit. The very latest is cut to fit."""
        kept: list[Turn] = []
        for pair in reversed(self._past):
            if sum(map(_size, [*pair, *kept])) > self._room:
                return kept or [Turn(t.role, t.text[-self._room // 2 :]) for t in pair]
            kept[:0] = pair
        return kept

    async def _carry_out(self, shell: Shell, kind: str, text: str) -> Turn:
        if kind == "shell":
            status, output = await shell.run(text, COMMAND_SECONDS, _OUTPUT_CHARS)
            return Turn("user", f"Exit status {status}.\n{output}")
        command = f"base64 < {shlex.quote(text)}"
        status, output = await shell.run(command, COMMAND_SECONDS, _MAX_PICTURE_CHARS)
        is_png = not status and re.fullmatch(r"iVBORw0KGgo[A-Za-z0-9+/\n]*=*\n?", output)
        if not is_png or self._model.settings.see == "tree":
            return Turn("user", f"{text} is not a PNG file of 3 MB or less that you can view.")
        return Turn("user", text, base64.b64decode(output + "=="))


def _size(turn: Turn) -> int:
    return len(turn.text) + _PICTURE_CHARS * bool(turn.png)
