"""Choose random things to do on whatever page is open."""

import io
import tomllib
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

from PIL import Image

from webtown.base.dice import Dice
from webtown.browser import actions
from webtown.browser.errors import ActionError
from webtown.browser.files import UserFiles
from webtown.browser.steps import Do, Flow, interpret
from webtown.browser.tab import DESKTOP
from webtown.browser.tree import CONTROLS, FIELDS, Node, parse_tree
from webtown.browser.window import PageState

Actions = Iterator[actions.Action]
_INPUTS = tomllib.loads(Path(__file__).with_name("inputs.toml").read_text(encoding="utf-8"))
_TEXTS: list[str] = [*_INPUTS["texts"], *(text * 120 for text in _INPUTS["long"])]
_ROLES = CONTROLS | {"listbox", "menuitemcheckbox", "menuitemradio", "treeitem"}
_TAKE_TEXT = FIELDS | {"spinbutton", "slider"}


def monkeys_files() -> UserFiles:
    picture = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(picture, "PNG")
    texts = {name: text.encode() for name, text in _INPUTS["files"].items()}
    return UserFiles({**texts, "photo.png": picture.getvalue()})


class Monkey:
    """`path` is the rest of a solution or a case, which it follows now and then to get deeper."""

    def __init__(self, dice: Dice, path: Flow, captured: dict[str, str]) -> None:
        self._dice = dice
        self._path = deque(path)
        self._captured = captured
        self._actions = self._for_ever()

    def act(self, state: PageState) -> actions.Action:
        self._url = state.url
        self._page = parse_tree(state.tree)
        self._boxes = {ref: box for ref, *box in state.boxes}
        return next(self._actions)

    def _for_ever(self) -> Actions:
        weights: dict[Callable[[], Actions], int] = {
            self._click: 10,
            self._open_and_choose: 5,
            self._type: 5,
            self._press: 4,
            self._fill_in_a_form: 2,
            self._follow_the_path: 3,
            self._set_by_ref: 2,
            self._upload: 1,
            self._use_the_mouse_anywhere: 3,
            self._drag: 1,
            self._use_the_browser: 3,
        }
        gestures = [gesture for gesture, weight in weights.items() for _ in range(weight)]
        if self._dice.chance(50):
            yield from self._follow_the_path()
        while True:
            if not self._url.startswith("http") or not self._controls():
                yield self._one_of(actions.Navigate(type="back"), actions.Press(key="ctrl+w"))
            yield from self._dice.pick(gestures)()

    def _click(self) -> Actions:
        if node := self._control():
            rare: list[dict[str, Any]] = [{"count": 2}, {"count": 3}, {"button": "right"}]
            rare += [{"button": "middle"}, {"modifiers": ["Control"]}, {"modifiers": ["Shift"]}]
            how = self._dice.pick(rare) if self._dice.chance(15) else {}
            yield actions.Click(**self._place_of(node), **how)

    def _open_and_choose(self) -> Actions:
        """A list, a picker, a menu or a chooser, and then something that has come into view."""
        if node := self._control({"combobox", "textbox", "button"}):
            before = set(self._boxes)
            if self._dice.chance(70):
                yield actions.Click(**self._place_of(node))
            else:
                yield actions.Press(key=self._dice.pick(["Space", "alt+ArrowDown"]), ref=node.ref)
            new = [each for each in self._controls() if each.ref in self._boxes.keys() - before]
            if new and self._dice.chance(25):
                yield actions.Scroll(**self._place_of(self._dice.pick(new)), dy=200)
            if new and self._dice.chance(65):
                yield actions.Click(**self._place_of(self._dice.pick(new)))
            elif new:
                yield actions.Press(key=self._dice.pick(_INPUTS["keys"]))
                yield actions.Press(key="Enter")

    def _type(self) -> Actions:
        if node := self._control(_TAKE_TEXT):
            if self._dice.chance(50):
                yield actions.Fill(ref=node.ref, text=self._text())
            else:
                yield actions.Click(**self._place_of(node))
                yield actions.Type(text=self._text())
            if self._dice.chance(50):
                yield actions.Press(key="Enter")

    def _press(self) -> Actions:
        node = self._control() if self._dice.chance(70) else None
        key, count = self._dice.pick(_INPUTS["keys"]), self._dice.pick([1, 1, 1, 5])
        yield actions.Press(key=key, ref=node.ref if node else None, count=count)

    def _fill_in_a_form(self) -> Actions:
        fields = [node for node in self._controls() if node.role in _TAKE_TEXT]
        start = self._dice.below(len(fields) or 1)
        for node in fields[start : start + 6]:
            yield self._setting(node)
        yield actions.Press(key="Enter")

    def _follow_the_path(self) -> Actions:
        """With a wrong value here and there, in forms that are otherwise right."""
        for _ in range(min(len(self._path), self._dice.between(2, 12))):
            step = self._path[0]
            if isinstance(step, Do) and step.verb == "fill" and self._dice.chance(25):
                step = replace(step, text=self._text())
            try:
                action = interpret(step, self._page, self._captured)
            except ActionError:  # it has wandered off
                return
            self._path.popleft()
            if isinstance(action, actions.Select) and self._dice.chance(25):
                action = self._setting(step.target.one_in(self._page)) if step.target else action
            if action:
                yield action

    def _set_by_ref(self) -> Actions:
        if node := self._control():
            others = actions.Hover(ref=node.ref), actions.ScrollTo(ref=node.ref)
            yield self._setting(node) if self._dice.chance(70) else self._one_of(*others)

    def _upload(self) -> Actions:
        if node := self._control({"button"}):
            names = self._dice.sample(monkeys_files().names(), self._dice.pick([1, 1, 2]))
            yield actions.Upload(name=tuple(names), **self._place_of(node))

    def _use_the_mouse_anywhere(self) -> Actions:
        place, turn = self._anywhere(), self._dice.between(-400, 900)
        yield self._one_of(
            actions.Click(**place),
            actions.Hover(**place),
            actions.Scroll(**place, dy=turn),
            actions.Scroll(**place, dx=turn),
        )

    def _drag(self) -> Actions:
        """Sliders, cards, links, text and the scrollbar."""
        node = self._control(_ROLES | {"article", "img"}) if self._dice.chance(70) else None
        start, end = self._place_of(node) if node else self._anywhere(), self._anywhere()
        if self._dice.chance(70):
            yield actions.Drag(path=(actions.Pointing(**start), actions.Pointing(**end)))
        else:
            yield actions.MouseButton(type="mouse_down", **start)
            yield from self._dice.pick([self._press, self._use_the_mouse_anywhere])()
            yield actions.MouseButton(type="mouse_up", **end)

    def _use_the_browser(self) -> Actions:
        url, pick = self._url, self._dice.pick
        shortcut = actions.Press(key=pick(_INPUTS["shortcuts"]))
        ways: list[list[actions.Action]] = [
            [actions.Navigate(type=pick(["back", "forward", "reload"]))],
            [actions.ChangeTabs(type="new_tab"), actions.Goto(url=url)],
            [actions.ChangeTabs(type="close_tab")],
            [actions.SwitchTab(index=self._dice.below(3))],
            [actions.Press(key="ctrl+l"), actions.Type(text=f"{url}\n")],
            [actions.Press(key="ctrl+f"), actions.Type(text="e\n"), actions.Press(key="Escape")],
            [actions.Wait()],
        ]
        yield from [shortcut] if self._dice.chance(50) else pick(ways)

    def _one_of(self, *options: actions.Action) -> actions.Action:
        return self._dice.pick(options)

    def _setting(self, node: Node) -> actions.Action:
        if options := [each.name for each in node.descendants() if each.role == "option"]:
            return actions.Select(ref=node.ref, option=self._dice.pick(options))
        if node.role in ("checkbox", "radio", "switch"):
            return actions.Check(ref=node.ref, checked="checked" not in node.states)
        return actions.Fill(ref=node.ref, text=self._text())

    def _text(self) -> str:
        """Sometimes a word of the page, which a search will find."""
        words = self._page.text.split()
        return self._dice.pick(words if words and self._dice.chance(25) else _TEXTS)[:1000]

    def _controls(self, roles: set[str] = _ROLES) -> list[Node]:
        nodes = self._page.descendants()
        return [node for node in nodes if node.role in roles and not self._leads_away(node)]

    def _control(self, roles: set[str] = _ROLES) -> Node | None:
        """A role is drawn first, so that the one slider among a hundred links gets its turn."""
        nodes = self._controls(roles)
        mains = (node for node in self._page.descendants() if node.role in ("main", "dialog"))
        central = {node.ref for main in mains for node in main.descendants()}
        if self._dice.chance(70):
            nodes = [node for node in nodes if node.ref in central] or nodes
        by_role = defaultdict(list)
        for node in nodes:
            by_role[node.role].append(node)
        return self._dice.pick(self._dice.pick([*by_role.values()])) if by_role else None

    def _leads_away(self, node: Node) -> bool:
        with suppress(ValueError):
            host = urlsplit(urljoin(self._url, node.states.get("url", ""))).hostname
            return bool(host) and host != urlsplit(self._url).hostname
        return False

    def _place_of(self, node: Node) -> dict[str, Any]:
        """Its ref, or any point of it: a date field has its picker's button at one end."""
        if node.ref not in self._boxes or self._dice.chance(40):
            return {"ref": node.ref}
        x, y, width, height = self._boxes[node.ref]
        return {"x": x + self._dice.below(width or 1), "y": y + self._dice.below(height or 1)}

    def _anywhere(self) -> dict[str, Any]:
        is_on_scrollbar = self._dice.chance(15)
        x = DESKTOP.width - 7 if is_on_scrollbar else self._dice.below(DESKTOP.width)
        return {"x": x, "y": self._dice.below(DESKTOP.height)}
