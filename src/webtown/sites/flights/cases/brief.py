"""What the cases rely on that no page shows, for the rebuilding agent's brief."""

from pathlib import Path

from webtown.kit.templating import environment
from webtown.kit.world import World
from webtown.sites.flights.app.members import members


def brief_notes(world: World) -> str:
    return (
        environment(Path(__file__).parent, {})
        .get_template("brief.md")
        .render(members=members(world))
    )
