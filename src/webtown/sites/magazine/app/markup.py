"""Keep only an allow-list of what the editor sends."""

import re
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from html.parser import HTMLParser

_BLOCKS = {"p", "h2", "blockquote", "ul", "ol", "li"}
_ALLOWED = {*_BLOCKS, "strong", "em", "a"}
_SAME = {"b": "strong", "i": "em", "div": "p", "h1": "h2", "h3": "h2"}
_UNREAD = {"script", "style", "template", "title"}
_LINK, _UPLOAD = re.compile(r"(https?://|/(?![/\\]))\S*"), re.compile(r"/uploads/[0-9]+")
_DEEPEST = 12


@dataclass(frozen=True)
class Cleaned:
    body: str
    text: str
    marks: dict[str, list[str]]  # the words in each element but paragraphs, by its tag


class _Cleaner(HTMLParser):
    """It writes the markup anew, so nothing that it does not understand gets through."""

    def __init__(self) -> None:
        super().__init__()
        self.html, self.text, self.skipping = "", "", ""
        self.marks: dict[str, list[str]] = {}
        self.open: list[tuple[str, int]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag, given = _SAME.get(tag, tag), {name: value or "" for name, value in attrs}
        if tag in _UNREAD:
            self.skipping = tag
        elif tag == "br":
            self.html, self.text = f"{self.html}<br>", f"{self.text} "
        elif tag == "img" and _UPLOAD.fullmatch(given.get("src", "")):
            self.html += f'<img src="{given["src"]}" alt="{escape(given.get("alt", ""))}">'
        elif tag == "a" and not _LINK.fullmatch(given.get("href", "")):
            return
        elif tag in _ALLOWED and len(self.open) < _DEEPEST:
            if tag in _BLOCKS:
                self.handle_endtag("p")
                self.text += " "
            elif not self.open:  # a sentence may begin in bold, in italics or with a link
                self.handle_starttag("p", [])
            link = f' href="{escape(given["href"])}" rel="nofollow"' if tag == "a" else ""
            self.html += f"<{tag}{link}>"
            self.open.append((tag, len(self.text)))

    def handle_endtag(self, tag: str) -> None:
        tag = _SAME.get(tag, tag)
        if tag == self.skipping:
            self.skipping = ""
        while any(name == tag for name, _ in self.open):
            name, start = self.open.pop()
            self.html += f"</{name}>"
            if name != "p" and (words := " ".join(self.text[start:].split())):
                self.marks.setdefault(name, []).append(words)
            self.text += " " if name in _BLOCKS else ""
            if name == tag:
                break

    def handle_data(self, data: str) -> None:
        if self.skipping or not (self.open or data.strip()):
            return
        if not self.open:
            self.handle_starttag("p", [])
        self.html += escape(data.replace("\xa0", " "), quote=False)
        self.text += data


def cleaned(html: str) -> Cleaned:
    cleaner = _Cleaner()
    with suppress(AssertionError):  # as older Pythons answer a malformed declaration
        cleaner.feed(html.replace("\0", ""))
        cleaner.close()
    while cleaner.open:
        cleaner.handle_endtag(cleaner.open[-1][0])
    body = re.sub(r"<(p|h2|blockquote)>(?:\s|<br>)*</\1>", "", cleaner.html)
    return Cleaned(body, " ".join(cleaner.text.split()), cleaner.marks)
