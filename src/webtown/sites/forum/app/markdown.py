"""The little Markdown that the forum takes. A site may need no library but the kit's."""

import re

from markupsafe import Markup, escape

_INLINE = re.compile(
    r"`(?P<code>[^`\n]+)`"
    r"|\[(?P<a>[^\[\]\n]+)\]\((?P<href>(?:https?://|/(?![/\\]))[^\s()]*)\)"
    r"|\*\*(?P<strong>[^*\n]+)\*\*"
    r"|\*(?P<em>[^*\s][^*\n]*)\*"
    r"|~~(?P<del>[^~\n]+)~~"
)
_MARKS = {"ul": r"[-*] ", "ol": r"\d{1,3}\. ", "blockquote": r"> ?", "h3": r"#{1,3} "}


def rendered(text: str) -> Markup:
    parts = re.split(r"(?ms)^```[^\n]*\n(.*?)\n```$", text)
    html = Markup()
    for place, part in enumerate(parts):
        if place % 2:
            html += Markup("<pre><code>{}</code></pre>").format(part)
        else:
            html += Markup().join(map(_block, filter(str.strip, re.split(r"\n\s*\n", part))))
    return html


def excerpt(text: str, longest: int = 150) -> str:
    words = rendered(text).replace(Markup("><"), Markup("> <")).striptags()
    return words if len(words) <= longest else f"{words[:longest].rsplit(' ', 1)[0]}…"


def _block(block: str) -> Markup:
    lines = block.strip().splitlines()
    tag = next((t for t, mark in _MARKS.items() if all(re.match(mark, x) for x in lines)), "p")
    inner = [_inline(re.sub(f"^{_MARKS.get(tag, '')}", "", line)) for line in lines]
    if tag in ("ul", "ol"):
        return _element(tag, Markup().join(_element("li", line) for line in inner))
    return _element(tag, Markup("<br>").join(inner))


def _inline(line: str) -> Markup:
    html, done = Markup(), 0
    for found in _INLINE.finditer(line):
        html += escape(line[done : found.start()])
        if found["href"]:
            html += Markup('<a href="{}" rel="nofollow">{}</a>').format(found["href"], found["a"])
        else:
            html += _element(str(found.lastgroup), found[str(found.lastgroup)])
        done = found.end()
    return html + escape(line[done:])


def _element(tag: str, content: str) -> Markup:
    return Markup("<{0}>{1}</{0}>").format(tag, content)
