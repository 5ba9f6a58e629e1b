"""A site's part of the rebuilding agent's brief: what its cases rely on and no page shows."""

from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from webtown.kit.domains.members import members
from webtown.kit.web.templating import environment
from webtown.kit.world.world import World


def notes_beside(cases: ModuleType, **names: Callable[[World], object]) -> Callable[[World], str]:
    """Fills the package's `brief.md` with `members`, and with each of these names."""

    def notes(world: World) -> str:
        template = environment(Path(cases.__path__[0]), {}).get_template("brief.md")
        return template.render({k: of(world) for k, of in names.items()}, members=members(world))

    return notes
