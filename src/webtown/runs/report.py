"""Write what is made from a run's results: its summary, its page, and its files for CI."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from webtown.base.files import Json, write_whole
from webtown.base.shortening import shortened
from webtown.kit.web.templating import environment
from webtown.rebuild.verify.verdicts import ssim_in_figures
from webtown.runs import exports, task_settings, wording
from webtown.runs.disk import read_json, write_json
from webtown.runs.folder import RunFolder
from webtown.runs.result import Key, Result, effort_of
from webtown.runs.summary import summarize

_BINS = 10
_LONGEST_CAUSE = 160


@contextmanager
def summing_up(run: RunFolder, keys: Iterable[Key]) -> Iterator[None]:
    """However the work inside ends, the results so far are put in order and reported."""
    try:
        yield
    finally:
        run.put_in_order(keys)
        write_reports(run)


def write_reports(run: RunFolder) -> Json:
    """Returns the summary."""
    summary, results = summarize(run), run.results
    write_json(run.path / "summary.json", summary)
    write_whole(run.path / "summary.md", exports.as_markdown(run, summary))
    write_whole(run.path / "results.csv", exports.as_csv(run))
    write_whole(run.path / "results.junit.xml", exports.as_junit(run))
    failures = wording.failure_groups(results)
    group_of = {place: name for name, places in failures for place in places}
    scores = [result.score for result in results if result.score is not None]
    bins = Counter(min(_BINS, int(score * _BINS + 1e-9)) for score in scores)
    _write_page(
        run.path,
        "run.html",
        run=run,
        summary=summary,
        task_settings=task_settings.in_words(run.settings),
        failures=failures,
        histogram=[bins[index] for index in range(_BINS + 1)],
        rows=[_row(result, group_of.get(place, "")) for place, result in enumerate(results)],
        unreported=[] if run.is_use else [r.folder for r in results if not was_verified(run, r)],
    )
    return summary


def was_verified(run: RunFolder, result: Result) -> bool:
    """A rebuild that an outage ended has none of the verifier's files."""
    return (run.path / result.folder / "summary.json").is_file()


def write_candidate_report(folder: Path) -> None:
    """From the verifier's files in the folder."""
    summary, review = (read_json(folder / name) for name in ("summary.json", "review.json"))
    work = folder / "work.json"  # only `rebuild` leaves one
    effort = effort_of(read_json(work)) if work.exists() else None
    _write_page(folder, "candidate.html", summary=summary, review=review, effort=effort)


def _row(result: Result, missed: str) -> Json:
    """All that the page holds of an attempt. The rest is loaded when it is opened."""
    shown = ("task_id", "repeat", "site", "family", "difficulty", "status", "score", "steps")
    row = {key: getattr(result, key) for key in (*shown, "success", "seconds", "cost", "folder")}
    row |= {} if result.is_episode else {"minutes": result.minutes}
    why = shortened(wording.why_it_failed(result), _LONGEST_CAUSE)
    return row | {"missed": missed, "why": why}


def _write_page(folder: Path, template: str, **context: object) -> None:
    helpers = {"wording": wording, "ssim_in_figures": ssim_in_figures}
    templates = environment(Path(__file__).parent / "templates", helpers)
    write_whole(folder / "report.html", templates.get_template(template).render(context))
