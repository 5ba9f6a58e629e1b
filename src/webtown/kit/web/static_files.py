"""A site's scripts, style sheets and fonts, and the kit's, as each variant has them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from webtown.base.variant import Variant
from webtown.kit.variants.caches import per_variant
from webtown.kit.variants.edition import edition_of

KIT_STATIC = Path(__file__).parent / "static"
# Python guesses these from the machine's own tables, which may lack them.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript",
    ".woff2": "font/woff2",
    ".webp": "image/webp",
}


class Static(StaticFiles):
    """A digest of their content is in their URL, so a browser may keep each file for good."""

    def __init__(self, folder: Path, prefix_of: Callable[[Variant], str]) -> None:
        super().__init__(directory=folder / "static")
        self.all_directories.append(KIT_STATIC)  # for a file that the site lacks
        self._folder = folder
        self._prefix_of = prefix_of

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_its_own = scope["root_path"] == self._prefix_of(scope["world"].variant)
        return await super().get_response(path if is_its_own else "", scope)

    def file_response(
        self, full_path: Any, stat_result: Any, scope: Scope, status_code: int = 200
    ) -> Response:
        path, variant = Path(full_path), scope["world"].variant
        if variant.seed and path.suffix in (".css", ".js") and path.parent.name != "vendor":
            response = Response(_redrawn(self._folder, path, variant))
        else:
            response = super().file_response(path, stat_result, scope, status_code)
        if media_type := _MEDIA_TYPES.get(path.suffix):
            response.headers["Content-Type"] = media_type
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


@per_variant
def _redrawn(folder: Path, path: Path, variant: Variant) -> str:
    edition, source = edition_of(folder, variant), path.read_text(encoding="utf-8")
    if path.suffix == ".css":
        return edition.styled(source)
    return edition.wording.link(edition.wording.say(source))
