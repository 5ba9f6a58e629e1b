"""Which webtown made a run, and when."""

import json
import platform
import subprocess
from datetime import UTC, datetime
from importlib.metadata import distribution
from pathlib import Path

_ROOT = Path(__file__).parents[3]


def provenance() -> dict[str, str | None]:
    return {
        "webtown": distribution("webtown").version,
        "commit": _commit_of_checkout() or _commit_of_installation(),
        "python": platform.python_version(),
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
    }


def _commit_of_checkout() -> str | None:
    """It ends in `-dirty` if a tracked file has changed since."""
    if not (_ROOT / ".git").exists() or not (_ROOT / "src" / "webtown").is_dir():
        return None
    command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        done = subprocess.run(command, cwd=_ROOT, capture_output=True, text=True, check=False)
    except OSError:
        return None
    return done.stdout.strip() or None


def _commit_of_installation() -> str | None:
    """pip keeps it for a package that it installed from a repository."""
    origin = json.loads(distribution("webtown").read_text("direct_url.json") or "{}")
    commit: str | None = origin.get("vcs_info", {}).get("commit_id")
    return commit
