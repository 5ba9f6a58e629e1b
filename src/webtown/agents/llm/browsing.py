"""A small browsing agent: show the model the page and its own past replies, and take its action."""

import re
from pathlib import Path
from statistics import median_low

from webtown.agents.llm.marks import with_marks
from webtown.agents.llm.model import (
    FEWEST_CHARS,
    MAX_UNREAD_IN_A_ROW,
    ContextFullError,
    Model,
    Turn,
)
from webtown.browser.actions import Action, Unread
from webtown.browser.dialects import read_actions
from webtown.browser.tab import DESKTOP
from webtown.kit.clock import EPOCH
from webtown.kit.templating import environment
from webtown.use.agent import Decision
from webtown.use.episode import Senses
from webtown.use.trajectory import Observation

_REMEMBERED_CHARS = 500  # of each reply


class Browsing:
    senses = Senses(boxes=True)
    keeps_its_own_time = True  # so that waiting for a provider is never held against the model

    def __init__(self, model: Model) -> None:
        self._model = model
        self._see = model.settings.see
        self._room = model.settings.max_chars
        rules = environment(Path(__file__).parent, {}).get_template("browsing.md")
        self._rules = Turn("system", rules.render(see=self._see, screen=DESKTOP, today=EPOCH))
        self._past: list[str] = []
        self._unread = 0

    async def act(self, observation: Observation) -> Decision:
        if self._unread == MAX_UNREAD_IN_A_ROW:
            raise RuntimeError(f"{self._unread} replies in a row held no action")
        if self._past and observation.notes:
            self._past[-1] += f"\n   The browser said: {'; '.join(observation.notes)}"
        reply = await self._ask(observation)
        action = _action_in(reply)
        self._unread = self._unread + 1 if isinstance(action, Unread) else 0
        self._past.append(f"{len(self._past) + 1}. {' '.join(reply.split())[-_REMEMBERED_CHARS:]}")
        return Decision(action, reply)

    async def _ask(self, observation: Observation) -> str:
        while True:
            prompt = self._prompt(observation)
            try:
                return await self._model.ask(len(self._past) + 1, [self._rules, prompt])
            except ContextFullError:
                self._room = min(self._room, len(prompt.text)) // 2
                if self._room < FEWEST_CHARS:
                    raise

    def _prompt(self, seen: Observation) -> Turn:
        past = "\n".join(self._past)[-self._room // 4 :]
        parts = [f"Errand: {seen.task}", f"Page: {seen.title} ({seen.url})"]
        if len(seen.tabs) > 1:
            parts.append("Tabs: " + ", ".join(f"{n} {url}" for n, url in enumerate(seen.tabs)))
        if self._see != "screenshot":
            parts.append(_part_in_view(seen, self._room - self._room // 4))
        parts += [f"Your replies so far:\n{past}"] * bool(past)
        parts.append("What is your next action?")
        png = with_marks(seen) if self._see == "both" else seen.screenshot
        return Turn("user", "\n\n".join(parts), b"" if self._see == "tree" else png)


def _action_in(reply: str) -> Action:
    """The tags are a help, and a reply without them is searched for a call."""
    tagged = re.findall(r"<action>(.*?)(?:</action>|$)", reply, re.DOTALL)
    return read_actions(tagged[-1])[0] if tagged else read_actions(reply)[-1]


def _part_in_view(seen: Observation, room: int) -> str:
    """Of a tree that is too long, the lines around those on the screen."""
    if len(seen.tree) <= room:
        return seen.tree
    shown = {box[0] for box in seen.boxes}
    lines = re.finditer(r"^ *\[(\d+)\]", seen.tree, re.MULTILINE)
    middle = median_low([line.start() for line in lines if int(line[1]) in shown] or [0])
    start = max(0, min(middle - room // 2, len(seen.tree) - room))
    start = seen.tree.rfind("\n", 0, start) + 1
    part = seen.tree[start : start + room]
    is_last = start + room >= len(seen.tree)
    part = part if is_last else f"{part.rpartition(chr(10))[0]}\n(scroll down for more)"
    return f"(scroll up for more)\n{part}" if start else part
