"""Find the part of a reply that its writer marked as the answer."""

import re
from dataclasses import dataclass

_LABEL = r"(?:\*\*)?(?:(?:so,? )?(?:my|the) )?(?:final |short )?answer(?:\*\*)?"
_MARKS = (
    # At the start of a line or a sentence, so that a quoted "Answer: 0" is none.
    rf"(?:^|(?<=[.!?)—→] )|(?<=[.!?]\*\* )) ?{_LABEL}(?: ?[:=—]|$| is\b:?)",
    r"<answer>",
    r'(?:^|(?<=[{,])) ?"answer" ?:',  # in JSON
)
_MARK = re.compile("|".join(_MARKS), re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Marked:
    text: str
    after: str  # up to the next mark


def marked_parts(reply: str, *, is_list: bool) -> list[Marked]:
    """Each is the rest of its line, or the next line if that is empty. A list may take several."""
    parts = []
    for part in _MARK.split(reply)[1:]:
        first, _, _ = part.partition("\n")
        goes_on = is_list and (not first.strip(" *[") or first.rstrip().endswith((",", " and")))
        part = part.replace("</answer>", "\n\n").lstrip(" *\n")
        text, _, after = part.partition("\n\n" if goes_on else "\n")
        text = text.replace("**", "").strip()
        parts.append(Marked(text[1:].replace(">", "", 1) if _is_wrapped(text) else text, after))
    return parts


def _is_wrapped(text: str) -> bool:
    """In the angle brackets of the form that the task shows."""
    return text.startswith("<") and text.rstrip(".").endswith(">")
