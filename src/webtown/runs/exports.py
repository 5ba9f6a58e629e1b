"""A run's results for other programs: JUnit XML, CSV and Markdown. Text stays text in each."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from xml.etree import ElementTree

from webtown.base.files import Json
from webtown.rebuild.verify.outputs import xml_text
from webtown.runs import task_settings, wording
from webtown.runs.folder import RunFolder

_COLUMNS = (
    *("task_id", "repeat", "site", "family", "difficulty", "split", "status", "score", "success"),
    *("steps", "seconds", "cost", "input_tokens", "output_tokens", "why", "task", "folder"),
    *("calls", "minutes"),
)
_CAUSES_SHOWN = 10


def as_junit(run: RunFolder) -> bytes:
    """A fault of ours is an error, and any other attempt without success a failure."""
    suite = ElementTree.Element("testsuite", name=xml_text(f"webtown {run.label}"))
    for result in run.results:
        has_repeats = run.settings["repeats"] > 1
        name = f"{result.task_id} #{result.repeat + 1}" if has_repeats else result.task_id
        test = ElementTree.SubElement(
            suite,
            "testcase",
            classname=xml_text(result.family or result.site),
            name=xml_text(name),
            time=f"{result.seconds:.3f}",
        )
        if not result.success:
            kind = "error" if result.score is None else "failure"
            why = ElementTree.SubElement(
                test, kind, message=xml_text(wording.why_it_failed(result))
            )
            why.text = xml_text(f"score {result.score}; see {result.folder}")
    suite.set("tests", str(len(suite)))
    for kind in ("failure", "error"):
        suite.set(f"{kind}s", str(len(suite.findall(f"*/{kind}"))))
    xml: bytes = ElementTree.tostring(suite, encoding="utf-8", xml_declaration=True)
    return xml


def as_csv(run: RunFolder) -> str:
    """With a byte order mark, without which a spreadsheet guesses the encoding."""
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    for result in run.results:
        cells = result.as_json() | {
            "why": wording.why_it_failed(result),
            "success": int(result.success),
        }
        writer.writerow(_never_a_formula(cells.get(column)) for column in _COLUMNS)
    return "\ufeff" + table.getvalue()


def as_markdown(run: RunFolder, summary: Json) -> str:
    by = summary["by"]
    groups = {"all": summary, **(by["site"] if len(by["site"]) > 1 else {}), **by["difficulty"]}
    cost = wording.cost_in_words(
        summary["cost"]["dollars"], summary["cost"]["attempts_of_unknown_cost"]
    )
    parts = [
        f"## {markdown_text(run.label)} on the {run.settings['benchmark']} benchmark",
        markdown_table(
            ["", "attempts", "errors", "success (95% interval)", "mean score (95% interval)"],
            (
                [
                    name,
                    g["attempts"],
                    g["errors"],
                    wording.interval(g["success"], ".1%"),
                    wording.interval(g["score"]),
                ]
                for name, g in groups.items()
            ),
        ),
        f"{task_settings.in_words(run.settings).capitalize()}. Cost: {markdown_text(cost)}.",
        *([f"{wording.unreadable(summary['unreadable'])}."] if summary["unreadable"] else []),
        *([f"It {effort}."] if (effort := wording.effort_of_run(summary)) else []),
        *([f"It {wording.obedience(summary['safety'])}."] if summary["safety"] else []),
        *(f"> {markdown_text(caution)}" for caution in wording.cautions(run.settings, summary)),
    ]
    if causes := wording.failure_groups(run.results)[:_CAUSES_SHOWN]:
        rows = ([cause, len(places), run.results[places[0]].task_id] for cause, places in causes)
        parts.append(markdown_table(["first missed goal", "episodes", "such as"], rows))
    if rates := wording.rates(summary):
        parts.append(f"{', '.join(rates).capitalize()}.")
    if tiers := summary["tiers"]:
        keys = ("total", "passed", "functional_failures", "visual_failures")
        rows = ([tier, *map(counts.get, keys)] for tier, counts in tiers.items())
        parts.append(markdown_table(["tier", "cases", "passed", "broken", "look wrong"], rows))
    return "\n\n".join(parts) + "\n"


def markdown_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heads, ["---"] * len(heads), *([markdown_text(str(c)) for c in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def markdown_text(text: str) -> str:
    printable = "".join(character if character.isprintable() else " " for character in text)
    return re.sub(r"[\\`*_\[\]<>|&~$@#!]|:(?=//)", r"\\\g<0>", printable)


def _never_a_formula(cell: object) -> object:
    """A spreadsheet may also split a line at semicolons and tabs, so each part is looked at."""
    if not isinstance(cell, str):
        return cell
    printable = "".join(character if character.isprintable() else " " for character in cell)
    return re.sub(r"""(^|;)(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])""", r"\1'", printable)
