"""Find a Chromium on this machine. Nothing here installs one."""

import os
import shutil
import sys
from pathlib import Path

from webtown.base.errors import UserError

# The headless shell first: it starts and opens tabs several times faster than a full browser.
_ON_PATH = (
    "chromium-headless-shell",
    "chrome-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def find_chromium() -> Path:
    """The one named in `WEBTOWN_CHROMIUM`, else one on PATH, else Playwright's download."""
    if named := os.environ.get("WEBTOWN_CHROMIUM"):
        if found := shutil.which(Path(named).expanduser()):
            return Path(found)
        raise UserError(
            f"WEBTOWN_CHROMIUM names {named!r}, which is not a program.",
            "Point it at a Chromium binary, or unset it.",
            wrong_call=False,
        )
    for found in [*map(shutil.which, _ON_PATH), *_playwright_downloads()]:
        if found:
            return Path(found)
    python = sys.executable
    raise UserError(
        "No Chromium was found.",
        f"Run `{python} -m pip install playwright && {python} -m playwright install --only-shell"
        " chromium`, or on Debian `sudo apt-get install chromium-headless-shell`, or set"
        " WEBTOWN_CHROMIUM to a browser that you have.",
        wrong_call=False,
    )


def _playwright_downloads() -> list[str]:
    """Newest first."""
    cache = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    default = Path(os.environ.get("XDG_CACHE_HOME") or cache) / "ms-playwright"
    folder = Path(os.environ.get("PLAYWRIGHT_BROWSERS_PATH") or default)
    shells = folder.glob("chromium_headless_shell-*/*/*headless[_-]shell")
    return sorted((str(shell) for shell in shells if os.access(shell, os.X_OK)), reverse=True)
