"""A small browsing agent: show the model the page, and take the actions in its reply."""

import re
from functools import partial
from pathlib import Path

from webtown.agents.llm.batch import Batch, Order, order_for
from webtown.agents.llm.conversation import Reply, Turn, paragraphs
from webtown.agents.llm.history import History
from webtown.agents.llm.model import MAX_UNREAD_IN_A_ROW, Model
from webtown.agents.llm.native_tools import BROWSER, tools_for
from webtown.agents.llm.page_view import PageView
from webtown.browser.actions import Unread
from webtown.browser.dialects import read_actions
from webtown.browser.tab import DESKTOP
from webtown.kit.web.templating import environment
from webtown.kit.world.clock import EPOCH
from webtown.use.agent import Decision
from webtown.use.episode import Senses
from webtown.use.trajectory import Observation

_REMEMBERED_CHARS = 300  # of each reply, and of what the browser said to it, once they are dropped
_ACTION = re.compile(r"<action>(.*?)(</action>|$)", re.DOTALL)
_REMINDER = (
    "You called no tool. Go on with the errand, or call finish. Nobody is there to answer a"
    " question. If your next reply calls no tool either, it is taken as your final answer."
)


class Browsing:
    senses = Senses(boxes=True)
    keeps_its_own_time = True  # so that waiting for a provider is never held against the model

    def __init__(self, model: Model) -> None:
        self._model = model
        self._tool = model.settings.native_tool
        self._view = PageView(model.settings.see, is_native=bool(self._tool))
        self._history: History | None = None
        self._batch = Batch([])
        self._log: list[str] = []  # each reply in short, with what came of it
        self._max_steps = 0
        self._unread = 0
        self._why_unread = ""
        self._is_reminded = False

    async def act(self, observation: Observation) -> Decision:
        history = self._history or self._begin(observation)
        self._batch.add_outcome(observation)
        reasoning = ""
        while (action := self._batch.next_action()) is None:
            if self._unread == MAX_UNREAD_IN_A_ROW:
                raise RuntimeError(
                    f"{self._unread} replies in a row held no action{self._why_unread}"
                )
            reply = await self._ask(history, observation)
            self._batch = self._read(reply, history)
            self._unread = 0 if self._batch.has_an_action else self._unread + 1
            reasoning = paragraphs(reasoning, reply.text)
        return Decision(action, reasoning)

    def _begin(self, first: Observation) -> History:
        see, tool = self._model.settings.see, self._tool
        rules = environment(Path(__file__).parent, {}).get_template("browsing.md")
        way = "text" if not tool else "browser" if tool == BROWSER else "computer"
        system = rules.render(see=see, way=way, screen=DESKTOP, today=EPOCH)
        tools = tools_for(tool, see) if tool else []
        self._history = History(self._model, system, f"Errand: {first.task}", tools)
        self._max_steps = first.steps_left or 0
        # The prompt and the page tell of the user's files, in the terms of this model's tools.
        notes = first.notes[1:] if first.files else first.notes
        self._batch = Batch([], paragraphs(*notes))
        return self._history

    async def _ask(self, history: History, seen: Observation) -> Reply:
        step = self._max_steps - (seen.steps_left or 0) + 1
        turn = self._batch.turn(seen, self._view, history.room // 2)
        reply = await history.ask(step, turn, partial(self._fresh_start, history, seen))
        if self._log and self._batch.said:
            self._log[-1] += f"\n   Result: {_one_line(self._batch.said)[:_REMEMBERED_CHARS]}"
        self._log.append(f"Step {step}: {_one_line(reply.all_text)[-_REMEMBERED_CHARS:]}")
        return reply

    def _fresh_start(self, history: History, seen: Observation) -> list[Turn | Reply]:
        """One turn, with none of the old pages, pictures and reasoning."""
        self._view.forget()
        page, said = self._view.turn(seen, history.room // 2), self._batch.said
        past = "\n".join(self._log)
        if len(past) > history.room // 8:
            past = "…\n" + past[-history.room // 8 :].partition("\n")[2]
        if len(said) > history.room // 4:
            said = f"{said[: history.room // 4]}\n(The rest is left out for lack of room.)"
        text = paragraphs(
            past and f"Your earlier turns were dropped. Your latest replies, in short:\n{past}",
            said and f"The browser said: {said}",
            page.text,
        )
        return [Turn(text, page.png)]

    def _read(self, reply: Reply, history: History) -> Batch:
        was_reminded, self._is_reminded, self._why_unread = self._is_reminded, False, ""
        tagged = list(_ACTION.finditer(reply.text)) if not self._tool else []
        # An action's own text may hold anything, so notes are only looked for outside it.
        prose = history.notes.take_from(_ACTION.sub("", reply.text))
        is_whole = reply.ending == "cut_off" and tagged and tagged[-1][2]
        if reply.ending != "complete" and not is_whole:
            reason = self._model.why_unfinished(reply)
            self._why_unread = f": {reason}"
            return Batch([Order([Unread(text=reply.text[-2000:], reason=reason)])])
        if tagged:
            first, *others = read_actions(tagged[-1][1])
            return Batch([Order([first])], "Only your first action was taken." if others else "")
        if not self._tool:  # the tags are a help, and a reply without them is searched for a call
            return Batch([Order([read_actions(prose)[-1]])])
        if reply.calls:
            return Batch([order_for(call, history.notes) for call in reply.calls])
        self._is_reminded = True
        if was_reminded and prose.strip():
            return Batch([Order([{"type": "finish", "answer": prose.strip()}])])
        return Batch([], _REMINDER)


def _one_line(text: str) -> str:
    return " ".join(text.split())
