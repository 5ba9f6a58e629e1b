"""Every small change that the rules here can make to a page's script."""

import re
from collections.abc import Iterator
from dataclasses import replace

from webtown.audit.mutants.edits import Edit

_OTHER_SIGN = {"===": "!==", "!==": "===", "<": ">", "<=": ">", ">": "<", ">=": "<"}
_NO_CODE = re.compile(
    r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
    r"|(?:(?<=[(\[!])|(?<=[=,:?&|>] ))/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n])+/"
)
_TEMPLATE_TEXT = re.compile(r"(?s)(?:\\.|\$(?!\{)|[^`\\$])*")
_LINES_AROUND = 6


def script_edits(source: str) -> Iterator[Edit]:
    lines = source.splitlines()
    code, text = _apart(source)
    for edit in (*_code_edits(code), *_word_edits(text)):
        line = source.count("\n", 0, edit.start)
        around = lines[max(0, line - _LINES_AROUND) : line + _LINES_AROUND]
        yield replace(edit, around="\n".join(around))


def _apart(source: str) -> tuple[str, str]:
    """Its code, and the text of its template literals. Each has a mark in place of all else."""
    code, text = ["\0"] * len(source), ["\0"] * len(source)
    at, opened = 0, list[str]()
    while at < len(source):
        if found := _NO_CODE.match(source, at):
            at = found.end()
            continue
        char = code[at] = source[at]
        at += 1
        if char == "{":
            opened.append("template" if source[at - 2] == "$" else "block")
        elif char == "`" or (char == "}" and opened and opened.pop() == "template"):
            found = _TEMPLATE_TEXT.match(source, at)
            assert found is not None
            text[at : found.end()] = found[0]
            at = found.end() + 1  # past the closing mark, or the dollar sign
    return "".join(code), "".join(text)


def _code_edits(code: str) -> Iterator[Edit]:
    for found in re.finditer(r"\bif \(", code):
        yield Edit("a check is missing", found.end(), _closing(code, found.end()), "false")
    for found in re.finditer(r"\.filter\(", code):
        yield Edit("a filter is ignored", found.end(), _closing(code, found.end()), "() => true")
    for found in re.finditer(r"(?<=\s)([=!]==|[<>]=?)(?=\s)", code):
        yield Edit("a comparison is turned round", *found.span(), _OTHER_SIGN[found[0]])
    for found in re.finditer(r"(?<= )[-+](?=\s)", code):
        yield Edit("a sum is wrong", *found.span(), "-" if found[0] == "+" else "+")
    for found in re.finditer(r"(?<![\w.])([2-9]|[1-9]\d+)(?![\w.])", code):
        number = int(found[0])
        yield Edit("a number is wrong", *found.span(), str(number + max(1, number // 4)))
    for found in re.finditer(r"(?:\A|[;{}]\n)[\s\0]*((?!super\b)[\w.?]+\()", code):
        if code.startswith(");", end := _closing(code, found.end())):
            yield Edit("a call is lost", found.start(1), end + 1, "void 0")


def _word_edits(text: str) -> Iterator[Edit]:
    """The first word that an element says."""
    for found in re.finditer(r">\s*([A-Za-z]{3,})\b", text):
        yield Edit("a word is wrong", *found.span(1), "other")


def _closing(code: str, start: int) -> int:
    """Where the bracket that is open at `start` closes."""
    depth = 1
    for at in range(start, len(code)):
        depth += (code[at] == "(") - (code[at] == ")")
        if not depth:
            return at
    return len(code)
