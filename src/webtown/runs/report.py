"""Reports for people: one page of HTML for a run, and one for a verified candidate."""

from pathlib import Path
from typing import Any

from webtown.kit.templating import environment

Json = dict[str, Any]


def write_run_report(folder: Path, settings: Json, summary: Json, results: list[Json]) -> None:
    _write(folder, "run.html", settings=settings, summary=summary, results=results)


def write_candidate_report(folder: Path, summary: Json, review: Json) -> None:
    _write(folder, "candidate.html", summary=summary, review=review)


def _write(folder: Path, template: str, **context: object) -> None:
    page = (
        environment(Path(__file__).parent / "templates", {}).get_template(template).render(context)
    )
    (folder / "report.html").write_text(page, encoding="utf-8", errors="replace")
