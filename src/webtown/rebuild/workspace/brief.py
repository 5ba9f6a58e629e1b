"""The brief: all that a rebuilding agent is told."""

import platform
import shutil
import subprocess
from pathlib import Path

from webtown.browser.tab import DESKTOP, PHONE
from webtown.kit.web.templating import environment
from webtown.kit.world.clock import EPOCH
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.workspace.gateway.grammar import usage
from webtown.sandbox.limits import Limits
from webtown.sandbox.sandbox import search_path

_OTHER_TOOLS = ("pip", "npm", "git", "curl", "make", "gcc", "sqlite3")


def write_brief(
    subject: Subject,
    workspace: str,
    minutes: float,
    hosts: list[str] | None,
    limits: Limits,
    runtimes: list[str] | None = None,
) -> str:
    """`hosts` is None where another harness decides the network, and `runtimes` are then its."""
    template = environment(Path(__file__).parent, {}).get_template("brief.md")
    return template.render(
        subject=subject,
        workspace=workspace,
        minutes=minutes,
        hosts=hosts,
        limits=limits,
        now=EPOCH.isoformat(),
        desktop=DESKTOP,
        phone=PHONE,
        usage=usage(),
        runtimes=runtimes or _runtimes(),
    )


def _runtimes() -> list[str]:
    found = [f"`python3` {platform.python_version()}"]
    if node := shutil.which("node", path=search_path()):
        said = subprocess.run([node, "--version"], capture_output=True, text=True, check=False)
        found.append(f"`node` {said.stdout.strip().removeprefix('v')}")
    return found + [f"`{tool}`" for tool in _OTHER_TOOLS if shutil.which(tool, path=search_path())]
