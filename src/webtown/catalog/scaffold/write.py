"""Write a small working site as a package of its own."""

import re
from pathlib import Path

from webtown.base.errors import UserError
from webtown.catalog.registry import TOWN, site_names
from webtown.hosting.host import INBOX

_HERE = Path(__file__).parent
_RESERVED = (TOWN, INBOX.partition(".")[0], "all", "demo", "www")


def write_site(name: str, out: Path) -> list[Path]:
    """Returns the files that it wrote."""
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name) or len(name) > 30:
        fix = "Use up to 30 small letters, digits and hyphens, as in pet-shop."
        raise UserError(f"{name[:80]!r} cannot be a site's name, which is also its host name.", fix)
    if name in (*site_names(), *_RESERVED):
        raise UserError(f"The name {name!r} is taken.", "Choose another.")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UserError(f"{out} exists, and is no empty folder.", "Name another with --out.")
    package = f"webtown_{name.replace('-', '_')}"
    places = {
        out / "pyproject.toml": _HERE / "around" / "pyproject.toml.txt",
        out / "README.md": _HERE / "around" / "README.md.txt",
        out / "tests" / "test_site.py": _HERE / "around" / "test_site.py.txt",
        **{
            out / "src" / package / path.relative_to(_HERE / "starter"): path
            for path in sorted((_HERE / "starter").rglob("*"))
            if path.is_file() and "__pycache__" not in path.parts
        },
    }
    try:
        for target, source in places.items():
            text = source.read_text(encoding="utf-8").replace("webtown_starter", package)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(re.sub(r"\bstarter\b", name, text), encoding="utf-8")
    except OSError as error:
        cause = f"Cannot write {error.filename}: {error.strerror}."
        raise UserError(cause, "Name another folder with --out.", wrong_call=False) from None
    return list(places)
