"""What an agent gets when it reads one of the user's files: a page of text, a picture, or both."""

import base64
import json
import re
import signal
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from webtown.base.files import decoded
from webtown.browser.errors import ActionError, BrowserError

PAGE_CHARACTERS = 8000
MAX_BYTES = 32 << 20
MAX_SECONDS = 10  # of the processor's time, which a pause or a busy machine does not use up
_STALL_SECONDS = 120
_RENDERER = Path(__file__).with_name("file_pictures.py")
_PDF = re.compile(rb"\s*%PDF-")
_PICTURE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)
_NOT_IN_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]")


@dataclass(frozen=True)
class View:
    text: str
    png: bytes = field(default=b"", repr=False)  # empty, or 1280x720
    pages: int = 1  # of the whole file


def view_of(name: str, content: bytes, page: int = 1) -> View:
    """The content decides how it is read. A PDF or a picture blocks while it is drawn."""
    if len(content) > MAX_BYTES:
        raise ActionError(f"{name} is over {MAX_BYTES >> 20} MB, which is too large to read")
    if not content:
        return View(f"{name} is empty.")
    if _PDF.match(content):
        return _rendered("pdf", name, content, page)
    if _PICTURE.match(content):
        return _rendered("picture", name, content, page)
    text = decoded(content)
    if _NOT_IN_TEXT.search(text):
        return View(
            f"{name} ({len(content):,} bytes) cannot be read here: it is not text, a PDF, or a"
            " PNG, JPEG, GIF or WebP picture. It can still be uploaded."
        )
    pages = _pages_of(text.replace("\r\n", "\n").replace("\r", "\n"))
    return View(f"{_heading(name, page, len(pages))}\n{pages[page - 1]}", pages=len(pages))


def _pages_of(text: str) -> list[str]:
    """A page ends with a line, unless that would leave it half empty."""
    pages, start = [], 0
    while len(text) - start > PAGE_CHARACTERS:
        most = start + PAGE_CHARACTERS
        end = text.rfind("\n", most - PAGE_CHARACTERS // 2, most) + 1 or most
        pages.append(text[start:end])
        start = end
    return [*pages, text[start:]]


def _heading(name: str, page: int, pages: int) -> str:
    if not 1 <= page <= pages:
        raise ActionError(f"{name} has no page {page}; its pages are 1 to {pages}")
    return f"{name}, page {page} of {pages}:"


def _rendered(kind: str, name: str, content: bytes, page: int) -> View:
    """In a process of its own, since a file from a site can crash or stall a native decoder."""
    command = [sys.executable, "-P", str(_RENDERER), kind, str(page), str(MAX_SECONDS)]
    try:
        done = subprocess.run(
            command, input=content, capture_output=True, timeout=_STALL_SECONDS, check=False
        )
    except OSError as error:
        raise BrowserError(f"The viewer of files did not start: {error}") from error
    except subprocess.TimeoutExpired:
        raise BrowserError("The viewer of files stalled.") from None
    if done.returncode == -signal.SIGPROF:
        raise ActionError(f"{name} cannot be read: it takes over {MAX_SECONDS} s to draw")
    if done.returncode in (-signal.SIGKILL, -signal.SIGTERM):  # no file can cause these
        raise BrowserError("Something killed the viewer of files.")
    if done.returncode < 0:
        raise ActionError(f"{name} cannot be read: it is damaged, or needs too much memory")
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2][:300]
        raise BrowserError(f"The viewer of files failed: {said}")
    found = json.loads(done.stdout)
    if "problem" in found:
        raise ActionError(f"{name} cannot be read: {found['problem']}")
    heading, text = _heading(name, page, found["pages"]), found["text"]
    if len(text) > PAGE_CHARACTERS:
        text = f"{text[:PAGE_CHARACTERS]}\n(The rest of this page's text is left out.)"
    return View(f"{heading}\n{text}", base64.b64decode(found["png"]), found["pages"])
