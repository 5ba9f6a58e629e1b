"""Time that passes while nobody visits."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import Any

from jinja2 import Environment

from webtown.kit.variants.wording import Wording
from webtown.kit.world.mail import send_written
from webtown.kit.world.world import World


@dataclass(frozen=True)
class Day:
    """A day that has just begun. Its world's clock is at midnight, UTC."""

    world: World
    _templates: Environment
    _wording: Wording

    def mail(self, recipient: str, template: str, /, **context: Any) -> None:
        """As a visit's, but the template has no `visit`, `form` or `user` unless it is given."""
        usual = {"today": self.world.today}
        written = self._templates.get_template(template).render(usual | context)
        send_written(self.world, recipient, written, self._wording)


def midnights(after: datetime, until: datetime) -> Iterator[datetime]:
    midnight = datetime.combine(after.astimezone(UTC), time(), UTC)
    while (midnight := midnight + timedelta(days=1)) <= until:
        yield midnight
