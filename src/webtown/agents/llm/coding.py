"""A small coding agent. It runs outside the sandbox with the keys, and its commands run inside."""

import asyncio
import base64
import re
import shlex
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path

from PIL import Image

from webtown.agents.attempt import HaltError
from webtown.agents.llm.conversation import Reply, Turn, paragraphs
from webtown.agents.llm.failures import ContextFullError, RefusalError
from webtown.agents.llm.history import History
from webtown.agents.llm.model import MAX_UNREAD_IN_A_ROW, Model
from webtown.kit.web.templating import environment
from webtown.sandbox.shell import Shell

COMMAND_SECONDS = 300
_OUTPUT_CHARS = 24_000
_MAX_PICTURE_CHARS = 4 << 20
_MAX_PIXELS = 40_000_000  # a small file can unpack to gigabytes
_LONGEST_SIDE = 2000  # that every provider takes
_SHARE_KEPT = 1 / 3  # of the room, when the oldest turns are dropped
_ORDER = re.compile(r"<(shell|view)>(.*?)</\1>|<done ?/?>", re.DOTALL)
_NOTE_OR_ORDER = re.compile(rf"{_ORDER.pattern}|(?P<note><note\b.*?</note>)", re.DOTALL)


class Coding:
    def __init__(self, model: Model) -> None:
        if model.settings.tool not in ("auto", "text"):
            raise HaltError("The coding agent has no computer or browser tool.", "Leave out tool.")
        self._model = model

    async def work(self, shell: Shell, brief: str) -> str | None:
        """Returns why it gave up, if it did."""
        rules = environment(Path(__file__).parent, {}).get_template("coding.md")
        system = rules.render(see=self._model.settings.see, seconds=COMMAND_SECONDS)
        history = History(self._model, system, brief)
        outcome, step, unread = Turn(), 0, 0
        while unread < MAX_UNREAD_IN_A_ROW:
            step += 1
            try:
                reply = await history.ask(step, outcome, partial(_latest_turns, history))
            except (ContextFullError, RefusalError) as error:
                return str(error)
            order = _order_in(reply, history)
            if order and not order[1]:
                return None
            unread = 0 if order else unread + 1
            if order:
                outcome = await self._carry_out(shell, order[1], order[2].strip())
            elif reply.ending == "complete":
                outcome = Turn("That held no whole <shell>…</shell> or <done/>.")
            else:
                outcome = Turn(f"That held no command: {self._model.why_unfinished(reply)}.")
        last = "" if reply.ending == "complete" else f": {self._model.why_unfinished(reply)}"
        return f"{unread} replies in a row held no command{last}"

    async def _carry_out(self, shell: Shell, kind: str, text: str) -> Turn:
        if kind == "shell":
            status, output = await shell.run(text, COMMAND_SECONDS, _OUTPUT_CHARS)
            return Turn(f"Exit status {status}.\n{output}")
        command = f"base64 < {shlex.quote(text)}"
        status, output = await shell.run(command, COMMAND_SECONDS, _MAX_PICTURE_CHARS)
        is_png = not status and re.fullmatch(r"iVBORw0KGgo[A-Za-z0-9+/\n]*=*\n?", output)
        if not is_png or self._model.settings.see == "tree":
            return Turn(f"{text} is not a PNG file of 3 MB or less that you can view.")
        return await asyncio.to_thread(_picture, text, output)


def _order_in(reply: Reply, history: History) -> re.Match[str] | None:
    """The first. A `<note>` inside a command is the command's own text."""
    if reply.ending == "filtered":
        return None
    orders = []
    for found in _NOTE_OR_ORDER.finditer(reply.text):
        if found["note"]:
            history.notes.take_from(found["note"])
        else:
            orders.append(found)
    if not orders:
        return None
    # In a command that was cut off, a <done/> or a <view> is only part of its text.
    is_inside = reply.ending == "cut_off" and "<shell>" in reply.text[: orders[0].start()]
    return None if is_inside else orders[0]


def _latest_turns(history: History) -> list[Turn | Reply]:
    """The very latest reply and its outcome are cut to fit."""
    past = history.turns[1:]
    if not past:
        return [Turn()]
    while len(past) > 2 and not history.has_room_for(past, _SHARE_KEPT):
        past = past[2:]
    past = [replace(turn, text=turn.text[-history.room // 3 :]) for turn in past]
    return [Turn("Your earlier turns were dropped. The workspace has what you made."), *past]


def _picture(name: str, encoded: str) -> Turn:
    """Written anew, since a provider refuses the whole request for a damaged or huge picture."""
    try:
        with Image.open(BytesIO(base64.b64decode(encoded + "==")), formats=["PNG"]) as image:
            said = f"{name} has {image.width}x{image.height} pixels."
            if image.width * image.height > _MAX_PIXELS:
                return Turn(f"{said} That is too many to view.")
            shown = image.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return Turn(f"{name} is damaged or too large, so you cannot view it.")
    if max(shown.size) > _LONGEST_SIDE:
        shown.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        said = paragraphs(said, f"It is shown at {shown.width}x{shown.height}.")
    shown.save(png := BytesIO(), "PNG")
    return Turn(said, png.getvalue())
