"""What a page offers: its links, buttons and forms."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from webtown.browser.page_scripts import function_in
from webtown.browser.targets import Target
from webtown.browser.tree import Node
from webtown.external.record.locating import Locator
from webtown.rebuild.cases.definitions import Read
from webtown.rebuild.cases.visitors import Visitor

_SCRIPT = Path(__file__).parent / "scripts" / "survey.js"
SIGNING_OUT = re.compile(r"\b(log|sign)[ -]?(out|off)\b", re.IGNORECASE)


def address_of(url: str) -> str:
    """Its path and query."""
    return urlsplit(url)._replace(scheme="", netloc="", fragment="").geturl() or "/"


def shape_of(address: str) -> str:
    """Its path, with a star for each number or id."""
    path = re.sub(r"(?<=/)[^/]*[-_+][^/]*\d[^/]*|[0-9a-f]{8,}", "*", urlsplit(address).path)
    return re.sub(r"\d+", "*", path)


def kind_of(address: str) -> str:
    """Pages of one kind differ in ids and in their query's values alone."""
    keys = sorted({key for key, _ in parse_qsl(urlsplit(address).query, keep_blank_values=True)})
    return "?".join(filter(None, (shape_of(address), "&".join(keys))))


@dataclass(frozen=True)
class Field:
    node: Node
    label: str
    type: str  # an input's, or `select` or `textarea`
    name: str
    value: str
    checked: bool
    required: bool
    options: list[str]  # those that are not chosen
    longest: int
    least: str
    most: str
    accepts: str


@dataclass(frozen=True)
class Form:
    action: str
    searches: bool  # it only asks for a page
    fields: list[Field]
    submits: list[Node]

    @property
    def signature(self) -> tuple[str, ...]:
        """The same wherever it stands, and for whichever record."""
        names = {re.sub(r"\d+", "", field.name or field.label) for field in self.fields}
        buttons = [re.sub(r"\d+", "", submit.name) for submit in self.submits[:1]]
        return *sorted(names), *buttons, *([] if names else [shape_of(self.action)])

    @property
    def passwords(self) -> list[Field]:
        return [field for field in self.fields if field.type == "password"]


class Survey(Locator):
    def __init__(self, url: str, page: Node, found: dict[str, Any]) -> None:
        super().__init__(page)
        self.hostname, self.address = urlsplit(url).hostname, address_of(url)
        self.status: int = found["status"]
        self.is_html: bool = "html" in found["type"]
        shown = self.nodes
        self.loose_fields = [shown[ref] for ref in found["looseFields"] if ref in shown]
        self.links = [(shown[a["ref"]], a["url"]) for a in found["links"] if a["ref"] in shown]
        self.buttons = [shown[ref] for ref in found["buttons"] if ref in shown]
        forms = map(self._form, found["forms"])
        self.forms = [form for form in forms if form.fields or form.submits]

    @cached_property
    def text(self) -> str:
        return self.content.one_in(self.page).text

    @property
    def readings(self) -> list[Read]:
        return self.readings_of([self.content])

    def readings_of(self, parts: list[Target]) -> list[Read]:
        """Headings first, so that a wrong page fails with a short cause."""
        headings = Target("heading")
        brief = [Read("list", headings)] if headings.all_in(self.page) else []
        return [*brief, *(Read("text", part) for part in parts)]

    def _form(self, found: dict[str, Any]) -> Form:
        fields = [
            Field(node, self.label(node), **each)
            for each in found["fields"]
            if (node := self.nodes.get(each.pop("ref")))
        ]
        has_search_box = any(field.type == "search" for field in fields)
        searches = not found["posts"] and (has_search_box or not found["isScripted"])
        submits = [self.nodes[ref] for ref in found["submits"] if ref in self.nodes]
        return Form(found["action"], searches, fields, submits)


async def survey(visitor: Visitor) -> Survey:
    page = await visitor.page()
    return Survey(visitor.url, page, await visitor.call(function_in(_SCRIPT)))
