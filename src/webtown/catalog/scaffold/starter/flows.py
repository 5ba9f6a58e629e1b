"""How a person does things here, for oracles and cases. Steps name only what a page shows."""

from webtown.kit import Row
from webtown.tasks import AuthFlows, Flow, click, fill, press

from .app.pages import auth

auth_flows = AuthFlows(auth.paths)


def search(words: str) -> Flow:
    return [fill("What did you lose?", words), press("Enter")]


def open_find(find: Row) -> Flow:
    return [*search(find["name"]), click("link", find["name"])]


def claim(email: str) -> Flow:
    return [fill("Your email", email), click("button", "Claim this item")]
