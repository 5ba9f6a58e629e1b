"""The actions of one reply: handed out one at a time, and turned into the model's next turn."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from webtown.agents.llm.conversation import Tab, ToolCall, ToolResult, Turn, paragraphs
from webtown.agents.llm.notes import Notes
from webtown.agents.llm.page_view import PageView
from webtown.browser.actions import ReadFile, ReadPage, Screenshot, Unread, Zoom
from webtown.browser.dialects import read_actions
from webtown.use.trajectory import Observation

# Word for word what Anthropic's toolsets expect.
_SKIPPED = "Not executed: an earlier action in this turn failed."
_SKIPPED_ON_A_COMPUTER = "Not executed: an earlier computer action in this turn failed."


@dataclass
class Order:
    """A tool call, or the action in a reply of plain text, and what has come of it."""

    actions: list[object]
    call: ToolCall | None = None
    said: list[str] = field(default_factory=list)
    failed: bool = False
    is_skipped: bool = False
    seen: Observation | None = None  # after its last action

    def is_a(self, kind: type | tuple[type, ...]) -> bool:
        return bool(self.actions) and isinstance(read_actions(self.actions[-1])[-1], kind)


def order_for(call: ToolCall, notes: Notes) -> Order:
    """A note is taken at once, and leaves nothing for the browser to do."""
    if call.raw["type"] == "computer_call":
        assert isinstance(call.arguments, list)
        return Order([{"type": "computer_call", "action": each} for each in call.arguments], call)
    if call.name != "note":
        named = {"type": "tool_use", "name": call.name, "input": call.arguments}
        return Order([call.raw | named], call)
    match call.arguments:
        case {"text": str(text), **others}:
            notes.add(text, replace_all=others.get("replace_all") is True)
            return Order([], call, ["Noted."])
    return Order([], call, ["A note needs its text."], failed=True)


class Batch:
    def __init__(self, orders: list[Order], message: str = "") -> None:
        """The `message` goes into the next turn."""
        self._orders = orders
        self._message = message
        self._waiting = self._actions()
        self._current: Order | None = None

    @property
    def has_an_action(self) -> bool:
        return any(order.actions and not order.is_a(Unread) for order in self._orders)

    @property
    def said(self) -> str:
        """By the browser, of all the actions."""
        return paragraphs(*(note for order in self._orders for note in order.said), self._message)

    def next_action(self) -> object | None:
        return next(self._waiting, None)

    def add_outcome(self, seen: Observation) -> None:
        """Of the action that was last handed out."""
        if order := self._current:
            order.said += seen.notes
            order.seen, order.failed = seen, seen.failed

    def _actions(self) -> Iterator[object]:
        """Up to the first that fails, since the later ones count on it."""
        has_failed = False
        for order in self._orders:
            if has_failed:
                order.is_skipped = bool(order.actions)
                continue
            for number, action in enumerate(order.actions, start=1):
                self._current = order
                yield action
                if has_failed := order.failed:
                    if number < len(order.actions):
                        order.said.append("the actions after that one were not taken")
                    break

    def turn(self, seen: Observation, view: PageView, room: int) -> Turn:
        """The page goes with the last action that was taken, which saves the model a call."""
        results, plain = [], Turn()
        for order in self._orders:
            shown = _shown(order, seen, view)
            if order is self._current:
                has_read_it = order.is_a(ReadPage) and not order.failed
                page = view.turn(seen, room, with_tree=not has_read_it, with_picture=not shown.png)
                shown = Turn(paragraphs(shown.text, page.text), shown.png or page.png)
            if order.call:
                failed, tabs = order.failed or order.is_skipped, _tabs(order.seen or seen)
                results.append(ToolResult(order.call, shown.text, shown.png, failed, tabs))
            else:
                plain = shown
        return replace(plain, results=tuple(results)).with_text(self._message)


def _shown(order: Order, latest: Observation, view: PageView) -> Turn:
    raw = order.call.raw if order.call else {}
    text, png = "\n".join(order.said), b""
    if order.is_skipped:
        is_computer = "computer" in (raw.get("toolset_name"), raw.get("name"))
        text = _SKIPPED_ON_A_COMPUTER if is_computer else _SKIPPED
    elif text and not order.call:
        text = f"The browser said: {text}"
    if raw.get("type") == "computer_call":  # its result must be a picture
        png = view.picture(order.seen or latest)
    elif order.seen and not order.failed and _has_a_picture(order, order.seen):
        png = view.picture(order.seen)
    return Turn(paragraphs(text), png)


def _has_a_picture(order: Order, seen: Observation) -> bool:
    """A file's picture takes the place of the page's, and the page's boxes go with it."""
    return order.is_a((Screenshot, Zoom)) or (order.is_a(ReadFile) and not seen.boxes)


def _tabs(seen: Observation) -> tuple[Tab, ...]:
    titles = dict(enumerate(seen.tab_titles))
    return tuple(
        Tab(titles.get(index, ""), url, index == seen.tab_index)
        for index, url in enumerate(seen.tabs)
    )
