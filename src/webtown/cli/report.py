"""`webtown report`"""

from pathlib import Path

import click

from webtown.cli import options
from webtown.cli.output import print_candidate_summary


@click.command()
@options.run_path
@options.fail_under
@options.baseline
def report(folder: Path, fail_under: float | None, baseline: Path | None) -> None:
    """Make the report, summary, CSV and JUnit files of a run again, and print its figures."""
    from webtown.cli.results import conclude, enforce, print_run
    from webtown.runs.disk import read_json
    from webtown.runs.folder import RunFolder
    from webtown.runs.gates import Gates
    from webtown.runs.report import was_verified, write_candidate_report, write_reports

    if (folder / "eval.json").is_file():
        gates = Gates.checked("rebuild", fail_under, baseline)
        summary = read_json(folder / "summary.json")
        write_candidate_report(folder)
        print_candidate_summary(summary, folder)
        enforce(gates, folder, summary["reward"] or 0)
        return
    run = RunFolder(folder)
    gates = Gates.checked(run.settings["benchmark"], fail_under, baseline)
    if not run.is_use:
        for result in run.results:
            if was_verified(run, result):
                write_candidate_report(folder / result.folder)
    write_reports(run)
    if gates == Gates():
        print_run(run)
    else:
        conclude(run, gates)
