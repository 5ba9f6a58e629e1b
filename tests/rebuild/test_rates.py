"""The figures beside the reward, and how failed walks are grouped and told."""

import json
import re

import pytest

from webtown.base.shortening import shortened
from webtown.browser.steps import click, goto
from webtown.browser.targets import Target
from webtown.cli.output import print_candidate_summary
from webtown.rebuild.cases.definitions import Case, Checkpoint, Move, read
from webtown.rebuild.cases.visual import Likeness
from webtown.rebuild.verify.causes import by_first_cause
from webtown.rebuild.verify.outputs import write_outputs
from webtown.rebuild.verify.shrinking import up_to
from webtown.rebuild.verify.verdicts import Failure, Outcome, Verdict, ssim_in_figures
from webtown.runs import wording
from webtown.runs.report import write_candidate_report

ABOUT = {"site": "shop", "variant": 0, "sandbox": "none", "browser": "B/1", "partial": False}


def written(name, *ssims, failure=None):
    case = Case((Checkpoint(),) * len(ssims), id=f"shop/{name}")
    return Verdict(case, failure, [Likeness(1, ssim) for ssim in ssims])


def walk(*moves, step=None):
    """It fails at that step, for want of its target."""
    case = Case((), id="shop/walk/0", level="L3", walk=0).of_moves(moves)
    if step is None:
        return Verdict(case, None, [])
    cause = f"{moves[case.move_at(step)].operation}: no {case.steps[step - 1].target}"
    return Verdict(case, failure := Failure(cause, step), [], shrunk=up_to(case, failure))


def move(operation, item="Tea", nth=0):
    remove = click(Target("row", nth=nth).with_text(item).find("button", "Remove"))
    return Move(
        operation, "Ada", (goto("/"), remove, click("button", "Save"), read("text", "main"))
    )


def reported(verdicts, folder):
    """The summary, and the words of the report."""
    summary = write_outputs(Outcome(verdicts, 1), folder, ABOUT)
    (folder / "review.json").write_text(json.dumps({}))
    write_candidate_report(folder)
    print_candidate_summary(summary, folder)
    main = (folder / "report.html").read_text().partition("<main>")[2].partition("</main>")[0]
    return summary, " ".join(re.sub(r"<[^>]*>", " ", main).split())


def test_a_failed_walk_counts_against_the_operation_that_failed_alone(tmp_path, capsys):
    verdicts = [
        written("search/0", 1, 0.5),
        written("search/1", 1),
        written("help/0"),
        walk(move("add"), move("pay"), move("list"), move("return"), step=6),
        walk(move("pay"), move("list")),
    ]
    summary, page = reported(verdicts, tmp_path)
    assert {each["name"]: each["result"] for each in summary["features"]} == {
        **dict.fromkeys(("help", "add", "list"), "passed"),
        **dict.fromkeys(("search", "pay"), "failed"),
        "return": "not_reached",
    }
    rates = {name: each["rate"] for name, each in summary["rates"].items()}
    assert rates == {"features": 3 / 6, "written": 2 / 3, "walks": 1 / 2, "checkpoints": 2 / 3}
    assert summary["reward"] == 3 / 5
    assert "features wholly right 50% (3 of 6, 1 not reached)" in capsys.readouterr().out
    assert "Features wholly right 50% 3 of 6, 1 not reached Written cases 67%" in page

    assert "Ada : add 4 steps" in page.replace(":", " :")
    assert "pay 2 steps fails" in page
    assert "At the step click the button named &#39;Remove&#39;" in page
    assert "Expected the step can be taken Found pay: no button" in page


def test_a_rate_of_nothing_is_absent(tmp_path, capsys):
    summary, page = reported([written("help/0")], tmp_path)
    nothing = summary["visual"], summary["rates"]["walks"], summary["rates"]["checkpoints"]
    assert [each["rate"] for each in nothing] == [None] * 3
    assert "Visual none" in page
    assert not re.search(r"\b0%|Walks|walks|0 of 0", page + capsys.readouterr().out)


def test_one_fault_is_one_cause_whatever_values_its_walks_drew():
    items = ["Tea", "Ada's jam", 'A "good" one', "Oats 2"]
    verdicts = [walk(move("remove", item, nth), step=2) for nth, item in enumerate(items)]
    verdicts += [walk(move("remove", "Rice"), step=3), walk(move("keep", "Figs"), step=2)]
    assert {cause: len(group) for cause, group in by_first_cause(verdicts).items()} == {
        "remove: no button named 'Remove' in the row with '…'": 4,
        "remove: no button named 'Save'": 1,
        "keep: no button named 'Remove' in the row with 'Figs'": 1,
    }


def test_written_cases_keep_their_own_causes():
    causes = ["no link named 'A'", "no link named 'B'"]
    assert [*by_first_cause([written("a/0", failure=Failure(c, 1)) for c in causes])] == causes


@pytest.mark.parametrize(("passed", "shown"), [(0, "0%"), (1, "1%"), (999, "99%"), (1000, "100%")])
def test_only_all_and_none_are_round(passed, shown):
    assert wording.percent({"passed": passed, "total": 1000}) == shown


def test_figures_and_reasons_are_cut_without_misleading():
    assert [*map(ssim_in_figures, (0.98996, 0.99, 0.9903))] == ["0.9899", "0.9900", "0.9903"]
    assert shortened("the button is missing", 16) == "the button is…"
    assert shortened("x" * 20, 5) == "xxxx…"
