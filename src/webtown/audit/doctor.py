"""Check what webtown needs of a machine, by using each thing."""

import asyncio
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from webtown.base.cache import cache_folder
from webtown.base.errors import UserError
from webtown.base.extras import require_extra
from webtown.browser.errors import ActionError, BrowserError, ProtocolError
from webtown.browser.find import find_chromium
from webtown.browser.window import open_window
from webtown.sandbox.sandbox import sandbox_named
from webtown.service.keys import KeyFile

Status = Literal["ok", "failed", "optional"]
_FONTS = {"sans-serif": "Arimo", "serif": "Tinos", "monospace": "Cousine"}
_LEAST_FREE_MB = 500
_MODEL_KEYS = ("ANTHROPIC", "OPENAI", "GEMINI", "OPENROUTER", "CODEX")


@dataclass(frozen=True)
class Check:
    name: str
    status: Status  # `optional` is lacking, and neither benchmark needs it
    detail: str
    fix: str = ""


def checks() -> Iterator[Check]:
    yield (browser := _tried("browser", lambda: asyncio.run(_browser())))
    if browser.status == "ok":
        yield _tried("fonts", lambda: asyncio.run(_fonts()))
    else:
        yield Check("fonts", "failed", "They cannot be tried.", "Mend the browser first.")
    yield _tried("sandbox", _sandbox)
    yield _tried("cache", lambda: _room_in(cache_folder(), "WEBTOWN_CACHE"))
    yield _tried("temporary files", lambda: _room_in(Path(tempfile.gettempdir()), "TMPDIR"))
    yield _tried("host keys", _host_keys)
    yield _tried("model keys", _model_keys, "optional")
    yield _tried("C compiler", _compiler, "optional")


def _tried(name: str, check: Callable[[], str], otherwise: Status = "failed") -> Check:
    try:
        return Check(name, "ok", check())
    except UserError as error:
        return Check(name, otherwise, error.cause, error.fix)
    except (ActionError, BrowserError, ProtocolError, OSError) as error:
        return Check(name, otherwise, str(error), "Set WEBTOWN_CHROMIUM to another browser.")


async def _browser() -> str:
    async with open_window() as window:
        await window.reset({})
        await window.observe()
        return f"{window.build} at {find_chromium()}"


async def _fonts() -> str:
    async with open_window() as window:
        await window.reset({})
        send, drawn = window.tab.send, []
        page = "".join(f'<p style="font-family: {family}">text</p>' for family in _FONTS)
        await send("Page.setDocumentContent", frameId=window.tab.target, html=page)
        await window.observe()
        root = (await send("DOM.getDocument"))["root"]["nodeId"]
        await send("CSS.enable")
        for node in (await send("DOM.querySelectorAll", nodeId=root, selector="p"))["nodeIds"]:
            fonts = (await send("CSS.getPlatformFontsForNode", nodeId=node))["fonts"]
            drawn += [font["familyName"] for font in fonts]
    if drawn != [*_FONTS.values()]:
        cause = (
            f"The browser draws with {', '.join(drawn) or 'no font'}, so its pixels will differ."
        )
        raise UserError(cause, "Use a Chromium that reads FONTCONFIG_FILE, which a snap may not.")
    return f"the browser draws with ours: {', '.join(drawn)}"


def _sandbox() -> str:
    sandbox_named("bubblewrap")
    return f"bubblewrap runs, at {shutil.which('bwrap')}"


def _room_in(folder: Path, variable: str) -> str:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = f"Cannot write to {folder}: {error.strerror}."
        raise UserError(cause, f"Set {variable} to a folder of your own.") from None
    if (free := shutil.disk_usage(folder).free >> 20) < _LEAST_FREE_MB:
        raise UserError(f"{folder} has only {free} MB free.", f"Make room, or set {variable}.")
    return f"{folder}, with {free >> 10} GB free"


def _host_keys() -> str:
    if os.environ.get("WEBTOWN_URL"):
        if not os.environ.get("WEBTOWN_API_KEY"):
            fix = "Get one from `webtown keys create` on that host, or unset WEBTOWN_URL."
            raise UserError("WEBTOWN_URL is set, and WEBTOWN_API_KEY is not.", fix)
        return "WEBTOWN_URL and WEBTOWN_API_KEY are set; the host was not called"
    file = KeyFile(Path(named) if (named := os.environ.get("WEBTOWN_KEYS")) else None)
    return f"{len(keys)} in {file.path}" if (keys := file.read()) else "none, as a local run needs"


def _model_keys() -> str:
    """Only whether they are set: trying one would cost money."""
    names = [f"{provider}_API_KEY" for provider in _MODEL_KEYS]
    if not (found := [name for name in names if os.environ.get(name)]):
        fix = f"To score a model, set its provider's, such as {names[0]}."
        raise UserError("None of the usual ones is set.", fix)
    require_extra("llm", "litellm")
    return f"set, and not tried: {', '.join(found)}"


def _compiler() -> str:
    if sys.platform != "linux" or not (found := shutil.which("cc")):
        raise UserError("A site file's fixed clock needs one, on Linux.", "Install gcc.")
    return found
