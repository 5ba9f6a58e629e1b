"""A program that draws one page of a PDF, or a picture, at the size of the screen.

`file_views` runs it with the kind, the page and its seconds as arguments, and the file as input. It
prints JSON: `pages`, `text` and `png`; or `pages` alone if there is no such page; or `problem`.
"""

import base64
import ctypes
import io
import json
import resource
import signal
import sys
from typing import Any

from PIL import Image, ImageOps

_SCREEN = (1280, 720)
_BACKDROP = "#525659"
_MAX_PIXELS = 50_000_000
_MAX_MEMORY_BYTES = 1 << 30
_MARGIN = 32  # pixels that are kept around what a page has on it


def _pdf_page(content: bytes, number: int) -> dict[str, Any]:
    import pypdfium2
    from pypdfium2 import raw

    # With no folder of fonts it uses its own, so that a page is the same on every machine.
    no_folders = (ctypes.POINTER(ctypes.c_char) * 1)()
    raw.FPDF_DestroyLibrary()
    raw.FPDF_InitLibraryWithConfig(raw.FPDF_LIBRARY_CONFIG(version=2, m_pUserFontPaths=no_folders))
    try:
        document = pypdfium2.PdfDocument(content)
        if not 1 <= number <= len(document):
            return {"pages": len(document)}
        page = document[number - 1]
        text = page.get_textpage().get_text_bounded().replace("\r\n", "\n").strip()
        picture = page.render(scale=2 * _SCREEN[0] / max(page.get_size())).to_pil()
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code == raw.FPDF_ERR_PASSWORD
        return {"problem": "it needs a password" if is_locked else "it is a damaged PDF"}
    return {
        "pages": len(document),
        "text": text or "(This page has no text. See the picture.)",
        "png": _on_screen(_without_margins(picture.convert("RGB"))),
    }


def _without_margins(page: Image.Image) -> Image.Image:
    """A whole upright page, on a wide screen, would have letters too small to read."""
    left, top, right, bottom = ImageOps.invert(page).getbbox() or (0, 0, *page.size)
    return ImageOps.expand(page.crop((left, top, right, bottom)), _MARGIN, "white")


def _picture(content: bytes) -> dict[str, Any]:
    Image.MAX_IMAGE_PIXELS = None  # ours is lower
    picture = Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"])
    if picture.width * picture.height > _MAX_PIXELS:
        return {"problem": f"it has over {_MAX_PIXELS // 10**6} million pixels"}
    ImageOps.exif_transpose(picture, in_place=True)
    # 16-bit greys would be clipped to white, where they should be scaled.
    scaled = picture.point(lambda grey: grey / 257) if picture.mode.startswith("I") else picture
    on_white = Image.new("RGB", picture.size, "white")
    on_white.paste(colours := scaled.convert("RGBA"), mask=colours)
    text = f"A picture of {picture.width}x{picture.height} pixels."
    return {"pages": 1, "text": text, "png": _on_screen(on_white)}


def _on_screen(picture: Image.Image) -> str:
    picture.thumbnail(_SCREEN, Image.Resampling.LANCZOS)
    screen, png = Image.new("RGB", _SCREEN, _BACKDROP), io.BytesIO()
    screen.paste(
        picture, ((screen.width - picture.width) // 2, (screen.height - picture.height) // 2)
    )
    screen.save(png, "PNG", compress_level=3)
    return base64.b64encode(png.getvalue()).decode()


def main(kind: str, page: str, seconds: str) -> None:
    signal.setitimer(signal.ITIMER_PROF, float(seconds))  # its signal ends the process
    if sys.platform == "linux":  # macOS refuses this limit
        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    content = sys.stdin.buffer.read()
    try:
        found = _pdf_page(content, int(page)) if kind == "pdf" else _picture(content)
    except ImportError:  # the installation's fault, and not the file's
        raise
    except MemoryError:
        found = {"problem": "it needs too much memory"}
    except Exception:  # decoders raise all kinds
        found = {"problem": f"it is a damaged {'PDF' if kind == 'pdf' else kind}"}
    json.dump(found, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
