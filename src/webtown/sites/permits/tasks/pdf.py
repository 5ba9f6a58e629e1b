"""Write a document of one page as a PDF, with the same bytes every time."""

from textwrap import wrap

_ESCAPES = str.maketrans({sign: f"\\{sign}" for sign in "\\()"})
_FONT = "<</Type/Font/Subtype/Type1/BaseFont/{}/Encoding/WinAnsiEncoding>>"


def pdf_of(text: str, drawing: str = "") -> bytes:
    """The first line is the title. `drawing` is in PDF's operators, with the fonts /F1 and /F2."""
    title, *paragraphs = text.splitlines()
    lines = [line for paragraph in paragraphs for line in wrap(paragraph, 84) or [""]]
    shown = "".join(f"({line.translate(_ESCAPES)})'\n" for line in lines)
    stream = (
        f"BT /F2 18 Tf 72 720 Td ({title.translate(_ESCAPES)}) Tj\n"
        f"/F1 11 Tf 16 TL 0 -16 Td\n{shown}ET\n72 708 468 1.5 re f\n{drawing}"
    )
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R"
        "/Resources<</Font<</F1 5 0 R/F2 6 0 R>>>>>>",
        f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        _FONT.format("Helvetica"),
        _FONT.format("Helvetica-Bold"),
    ]
    body, offsets, size = "%PDF-1.4\n", "", len(objects) + 1
    for number, content in enumerate(objects, start=1):
        offsets += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    end = f"trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n"
    return f"{body}xref\n0 {size}\n0000000000 65535 f \n{offsets}{end}".encode("cp1252", "replace")
