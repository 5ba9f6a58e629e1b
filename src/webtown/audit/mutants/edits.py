"""Every small change that the rules here can make to a Python file, a template or a style sheet."""

import ast
import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass


@dataclass(frozen=True)
class Edit:
    operator: str
    start: int
    end: int
    new: str
    selector: str = ""  # of the style rule that it is in, as a trace has it
    around: str = ""  # in a script, the lines near it


_OTHER_COMPARISON: dict[type[ast.cmpop], ast.cmpop] = {
    ast.Lt: ast.Gt(),
    ast.LtE: ast.Gt(),
    ast.Gt: ast.Lt(),
    ast.GtE: ast.Lt(),
    ast.Eq: ast.NotEq(),
    ast.NotEq: ast.Eq(),
    ast.In: ast.NotIn(),
    ast.NotIn: ast.In(),
}
_SPACING = r"(?:padding|margin|gap|font-size)[\w-]*"
_COLOR = r"color|background|background-color|border-color|fill"
_OTHER_COLOR = "#b0489a"


def python_edits(source: str) -> Iterator[Edit]:
    lines = source.splitlines(keepends=True)

    def offset(line: int | None, column: int | None) -> int:
        before = lines[: (line or 1) - 1]
        return sum(map(len, before)) + len(lines[len(before)].encode()[:column].decode())

    for node in _nodes(ast.parse(source)):
        for operator, part, new in _changes_to(node):
            start = offset(part.lineno, part.col_offset)
            yield Edit(operator, start, offset(part.end_lineno, part.end_col_offset), new)


def _nodes(node: ast.AST) -> Iterator[ast.AST]:
    """But for events, which no page shows, and f-strings, whose parts have no sure place."""
    call = node.value if isinstance(node, ast.Expr) else node
    is_event = isinstance(call, ast.Call) and ast.unparse(call.func).endswith(".emit")
    if (
        not is_event
        and not _lists_choices(node)
        and not isinstance(node, ast.JoinedStr | ast.Assert)
    ):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _nodes(child)


def _lists_choices(node: ast.AST) -> bool:
    """As in `choose("fee", 599, 749)`, of which one variant uses one; its rule has a mutant."""
    match node:
        case ast.Call(args=[ast.Constant(value=str()), _, _, *_] as arguments):
            return all(isinstance(each, ast.Constant) for each in arguments)
    return False


def _changes_to(node: ast.AST) -> Iterator[tuple[str, ast.expr | ast.stmt, str]]:
    def changed(**parts: object) -> str:
        twin = copy(node)
        vars(twin).update(parts)
        return f"({ast.unparse(twin)})"

    match node:
        case ast.If(test=test) | ast.IfExp(test=test):
            yield "a check is missing", test, "False"
        case ast.comprehension(ifs=[condition, *_]):
            yield "a filter is ignored", condition, "True"
        case ast.Compare(ops=[op]) if other := _OTHER_COMPARISON.get(type(op)):
            yield "a comparison is turned round", node, changed(ops=[other])
        case ast.BinOp(op=ast.Add() | ast.Sub() as op):
            yield (
                "a sum is wrong",
                node,
                changed(op=ast.Sub() if type(op) is ast.Add else ast.Add()),
            )
        case ast.Expr(value=ast.Call()):
            yield "a call is lost", node, "pass"
        case ast.Constant(value=int(number)) if type(number) is int and number > 1:
            yield "a number is wrong", node, str(number + max(1, number // 4))
        case ast.Call(func=ast.Name(id="sorted")):
            yield "an order is reversed", node, f"{ast.unparse(node)}[::-1]"
        case ast.Call(func=ast.Name(id="min" | "max" as name) as function):
            yield "an order is reversed", function, "max" if name == "min" else "min"
        case ast.Call(func=ast.Attribute(value=visit, attr="owned"), args=[table, row]):
            unowned = "{}.world.get({}, int({}))".format(*map(ast.unparse, (visit, table, row)))
            yield "an owner is not checked", node, unowned
        case ast.Call(func=ast.Attribute(attr="all" | "find"), keywords=words):
            if len(others := [word for word in words if word.arg != "user_id"]) < len(words):
                yield "an owner is not checked", node, changed(keywords=others)


def template_edits(source: str) -> Iterator[Edit]:
    for found in re.finditer(r"\{%-? (?:el)?if (.+?) -?%\}", source):
        yield Edit("a part is missing", *found.span(1), "false")
    # What is neither code nor markup keeps its place, and the rest turns into marks.
    text = re.sub(r"(?s)\{\{.*?\}\}", lambda value: "\1" * len(value[0]), source)
    for rest in (r"\{%.*?%\}|\{#.*?#\}", r"<(script|style|title)\b.*?</\1>", "<[^<>]*>"):
        text = re.sub(rest, lambda part: "\0" * len(part[0]), text, flags=re.DOTALL)
    for found in re.finditer("\1+", text):
        yield Edit("a value is missing", *found.span(), "")
    for found in re.finditer(r"[^\0\1\n]*(?<![&\w])([A-Za-z]{3,})\b", text):
        yield Edit("a word is wrong", *found.span(1), "other")


def style_edits(source: str) -> Iterator[Edit]:
    text = re.sub(r"(?s)/\*.*?\*/", lambda comment: " " * len(comment[0]), source)
    around: list[str] = []
    for part in re.finditer(r"([^{};]*)([{};])", text):
        if part[2] == "{":
            around.append(" ".join(part[1].split()))
        elif around and not any(re.match("@(keyframes|font-face|.*print)", at) for at in around):
            rules = [each for each in around if not each.startswith("@")]
            selector = ("@" if len(rules) < len(around) else "") + "".join(rules[-1:])
            yield from _declaration_edits(part[1], part.start(), selector)
        if part[2] == "}":
            del around[-1:]


def _declaration_edits(text: str, at: int, selector: str) -> Iterator[Edit]:
    if found := re.match(rf"\s*(?:{_COLOR}): *(#\w+|var\([\w-]+\)|white|black)\s*$", text):
        yield Edit(
            "a color is wrong", at + found.start(1), at + found.end(1), _OTHER_COLOR, selector
        )
    if found := re.match(rf"\s*{_SPACING}:[^(]*?(?<![\w.-])([\d.]+)(px|rem|em)\b", text):
        wider = f"{float(found[1]) + (6 if found[2] == 'px' else 0.4):g}"
        yield Edit("a spacing is wrong", at + found.start(1), at + found.end(1), wider, selector)
