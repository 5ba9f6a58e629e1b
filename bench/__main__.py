"""Measure every speed target: `python -m bench [PART…]`. The machine should do nothing else."""

import asyncio
import json
import os
import platform
import sys
from dataclasses import asdict
from pathlib import Path

from bench import episodes, small, steps, verifying
from bench.peers import BUILD
from webtown.browser.pool import WindowPool

PARTS = {
    "commands": small.commands,
    "worlds": small.worlds,
    "ssim": small.ssim,
    "steps": steps.steps,
    "tokens": steps.tokens,
    "episodes": episodes.beside_browsergym,
    "scaling": episodes.scaling,
    "verify": verifying.beside_plain,
    "cases": verifying.cost_of_a_case,
    "soak": episodes.soak,
}


async def main(names: list[str]) -> None:
    if unknown := set(names) - set(PARTS):
        sys.exit(f"There is no part {unknown.pop()!r}. The parts are {', '.join(PARTS)}.")
    async with WindowPool() as windows:
        browser = await windows.build()
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    machine = {
        "processor": next((x.partition(": ")[2] for x in lines if "model name" in x), ""),
        "cores": os.cpu_count(),
        "python": platform.python_version(),
        "browser": browser,
    }
    print(*machine.values(), sep=", ")
    results: dict[str, object] = {}
    for name in names or PARTS:
        print(f"Measuring {name}.", file=sys.stderr)
        figures = await PARTS[name]()
        print(*figures, sep="\n", flush=True)
        results[name] = [{**asdict(each), "is_met": each.is_met} for each in figures]
        whole = {"version": 1, "machine": machine, "parts": results}
        (BUILD / "bench.json").write_text(json.dumps(whole, indent=2) + "\n")
    print(f"The figures are in {BUILD / 'bench.json'}")


asyncio.run(main(sys.argv[1:]))
