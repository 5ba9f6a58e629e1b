"""What one episode of the oracle needs: seconds of a core, memory and disk. Prints JSON."""

import asyncio
import json
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
from steps import memory_mb

from webtown.runs.folder import RunFolder
from webtown.runs.use_run import UsePlan, run_tasks

EPISODES = 41  # the first warms up, and is left out


def core_seconds() -> float:
    """Of this process and its browser, with the pages' processes that have ended."""
    total = 0.0
    for process in [psutil.Process(), *psutil.Process().children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def main() -> None:
    readings: list[tuple[float, int]] = []

    def on_result(run: RunFolder) -> None:
        readings.append((core_seconds(), memory_mb()[0]))

    with tempfile.TemporaryDirectory() as folder:
        run = asyncio.run(run_tasks(UsePlan(["all"], "oracle", EPISODES), Path(folder), on_result))
        stored = sum(path.stat().st_size for path in run.path.rglob("*") if path.is_file())
    figures = {
        "core_seconds": round((readings[-1][0] - readings[1][0]) / (EPISODES - 1), 2),
        "steps": round(sum(result["steps"] for result in run.results) / EPISODES, 1),
        "stored_mb": round(stored / EPISODES / 2**20, 2),
        "peak_mb": max(memory for _, memory in readings),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
