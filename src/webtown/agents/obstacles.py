"""How the oracle gets past the browser's dialogs and each hard condition."""

import re
from itertools import pairwise

from webtown.browser import actions
from webtown.browser.steps import Do, Flow
from webtown.browser.targets import Target
from webtown.browser.tree import Node
from webtown.hosting.conditions import SAYS

_BROWSERS_DIALOG = re.compile(r"[\w.-]+\.localhost says|Leave this page\?")


def way_past_an_obstacle(page: Node) -> actions.Action | None:
    if len(page.children) == 1 and _BROWSERS_DIALOG.fullmatch(page.children[0].name):
        return actions.Click(ref=Target("button", "OK").one_in(page).ref)
    if Target("heading", SAYS["failed"]).all_in(page):
        return actions.Navigate(type="reload")
    if buttons := Target("dialog", SAYS["offer"]).find("button", SAYS["declining"]).all_in(page):
        return actions.Click(ref=buttons[0].ref)
    return actions.Wait() if Target("progressbar", SAYS["loading"]).all_in(page) else None


def has_expired(page: Node) -> bool:
    return bool(Target("alert").with_text(SAYS["expired"]).all_in(page))


def signing_in(steps: Flow) -> Flow:
    """The first that fill in an email and a password, and send them."""
    names = [step.target.name if isinstance(step, Do) and step.target else "" for step in steps]
    pairs = enumerate(pairwise(names))
    found = (index for index, (one, two) in pairs if "Email" in one and "Password" in two)
    return next((steps[index : index + 3] for index in found), [])
