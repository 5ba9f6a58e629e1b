"""A target as a case file has it: `button "Save" number 2 in row with "Dune" and "1965"`."""

import json
import re

from webtown.base.errors import nearest
from webtown.browser.targets import Target

ANY_ROLE = "anything"
# WAI-ARIA's, and those that our tree adds.
ROLES = frozenset(
    re.findall(
        r"\w+",
        """alert alertdialog application article banner blockquote button caption cell checkbox
        columnheader combobox complementary contentinfo definition dialog document feed figure form
        grid gridcell group heading img link list listbox listitem log main math menu menubar
        menuitem menuitemcheckbox menuitemradio meter navigation note option progressbar radio
        radiogroup region row rowheader search searchbox separator slider spinbutton status switch
        tab table tablist tabpanel term textbox timer toolbar tooltip tree treegrid treeitem
        clickable iframe page text""",
    )
)
_MAX_NESTING = 10
_QUOTED = r""""(?:[^"\\]|\\.)*+"|'[^']*+'|“[^”]*+”"""
_ONE = re.compile(
    rf"\s*(?P<role>[a-z]+)(?:\s+(?P<name>{_QUOTED}))?"
    rf"(?:\s+with\s+(?P<having>(?:{_QUOTED})(?:\s+and\s+(?:{_QUOTED}))*))?"
    r"(?:\s+number\s+(?P<number>[1-9][0-9]{0,5}))?(?:\s+(?P<more>in)\s|\s*$)",
    re.IGNORECASE,
)


def parse_target(text: str, nesting: int = 0) -> Target:
    if nesting > _MAX_NESTING or not (found := _ONE.match(text)):
        raise ValueError(
            f'{text[:80]!r} is not like ROLE "name" with "text" number 2 in ROLE "name",'
            " where only the first role is needed"
        )
    role = found["role"].lower()
    if role not in (known := {*ROLES, ANY_ROLE}):
        raise ValueError(f"{role[:80]!r} is no role. Did you mean {nearest(role, known)!r}?")
    return Target(
        "" if role == ANY_ROLE else role,
        _unquoted(found["name"] or '""'),
        having=tuple(map(_unquoted, re.findall(_QUOTED, found["having"] or ""))),
        within=parse_target(text[found.end() :], nesting + 1) if found["more"] else None,
        nth=int(found["number"] or 1) - 1,
    )


def target_text(target: Target) -> str:
    words = [target.role or ANY_ROLE]
    if target.name:
        words.append(_quoted(target.name))
    if target.having:
        words.append(f"with {' and '.join(map(_quoted, target.having))}")
    if target.nth:
        words.append(f"number {target.nth + 1}")
    if target.within:
        words.append(f"in {target_text(target.within)}")
    return " ".join(words)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _unquoted(text: str) -> str:
    return str(json.loads(text, strict=False)) if text[0] == '"' else text[1:-1]
