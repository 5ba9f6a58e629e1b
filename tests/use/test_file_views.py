import io
import struct
import zlib

import pytest
from PIL import Image

from webtown.browser.errors import ActionError
from webtown.sites.bank.app.pdf import pdf_of
from webtown.use import file_views
from webtown.use.file_views import PAGE_CHARACTERS, view_of

PDF = pdf_of([f"Line {number}" for number in range(60)])


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def shown(view):
    picture = Image.open(io.BytesIO(view.png))
    assert picture.size == (1280, 720)
    return picture


def test_long_text_comes_in_pages_of_whole_lines_and_nothing_is_lost():
    text = "".join(f"{number},Café,12.50\n" for number in range(1200))
    views = [view_of("a.csv", text.encode(), page) for page in (1, 2, 3)]
    headings, pages = zip(*(view.text.split("\n", 1) for view in views), strict=True)
    assert headings[1] == "a.csv, page 2 of 3:"
    assert "".join(pages) == text
    assert all(page.endswith("\n") and len(page) <= PAGE_CHARACTERS for page in pages)
    assert not views[0].png
    assert len(view_of("a.txt", b"x" * 1_000_000, 2).text) < PAGE_CHARACTERS + 50


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_text_from_windows_reads_the_same(encoding):
    assert view_of("a", "Café\r\n€5".encode(encoding)).text == "a, page 1 of 1:\nCafé\n€5"


def test_a_page_of_a_pdf_is_text_and_a_picture_that_is_the_same_twice():
    view = view_of("no-ending", PDF, 2)
    assert view.text == "no-ending, page 2 of 2:\nLine 56\nLine 57\nLine 58\nLine 59"
    assert shown(view).convert("L").crop((560, 300, 720, 420)).getextrema() == (0, 255)
    assert view == view_of("no-ending", PDF, 2)


@pytest.mark.parametrize(
    ("content", "middle"),
    [
        (saved(Image.new("RGB", (4000, 3000), "red"), "JPEG"), (254, 0, 0)),
        (saved(Image.new("RGBA", (50, 50), (0, 0, 0, 0))), (255, 255, 255)),
        (saved(Image.new("I;16", (50, 50), 128 * 257)), (128, 128, 128)),
        (saved(Image.new("RGB", (50, 50), "blue"), "GIF"), (0, 0, 255)),
    ],
    ids=["large", "transparent", "16-bit", "gif"],
)
def test_a_picture_is_fitted_to_the_screen(content, middle):
    assert shown(view_of("a", content)).getpixel((640, 360)) == middle


def test_another_kind_of_file_is_named_with_its_size():
    assert "a.zip (2,004 bytes) cannot be read" in view_of("a.zip", b"PK\3\4" + bytes(2000)).text
    assert view_of("a.txt", b"").text == "a.txt is empty."


def png_that_claims(width, height):
    png = saved(Image.new("1", (8, 8)))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("content", "page", "cause"),
    [
        (b"text", 0, "no page 0; its pages are 1 to 1"),
        (PDF, 3, "no page 3; its pages are 1 to 2"),
        (PDF[:90], 1, "it is a damaged PDF"),
        (saved(Image.effect_noise((99, 99), 50))[:500], 1, "it is a damaged picture"),
        (png_that_claims(90_000, 90_000), 1, "over 50 million pixels"),
        (bytes(file_views.MAX_BYTES + 1), 1, "over 32 MB"),
    ],
    ids=["text", "page", "pdf", "picture", "pixels", "bytes"],
)
def test_what_cannot_be_read_gets_its_cause(content, page, cause):
    with pytest.raises(ActionError, match=cause):
        view_of("a", content, page)


def test_a_file_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(file_views, "MAX_SECONDS", 0.001)
    with pytest.raises(ActionError, match="takes over"):
        view_of("a.pdf", PDF)
