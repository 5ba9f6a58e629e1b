"""One world that spans several sites.

Each site keeps a database of its own. Whatever happens in one is also logged in the spanning
world, under names such as `market/orders`, and its mail goes to each site that takes mail in.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime

from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope, Send

from webtown.base.variant import PUBLIC, Variant
from webtown.kit.web.application import Application
from webtown.kit.web.days import midnights
from webtown.kit.world.events import ROW_CHANGED
from webtown.kit.world.mail import mailbox
from webtown.kit.world.world import Size, World


class SpanningWorld(World):
    def __init__(self, own: World, application: "Spanning") -> None:
        super().__init__(own.db, own.variant, own.size)
        self.salt = own.salt
        self._application = application
        self._parts: dict[str, World] = {}

    @property
    def start_url(self) -> str:
        return f"http://{self._application.hostname}/"

    def has_opened(self, site: str) -> bool:
        return site in self._parts

    def of(self, site: str) -> World:
        """That site's part, which is forked when it is first wanted."""
        if site not in self._parts:
            (neighbor,) = (each for each in self._application.neighbors if each.name == site)
            self._parts[site] = neighbor.new_world(self.variant, self.size)
            self._parts[site].salt = self.salt and f"{self.salt} {site}"
        return self._parts[site]

    def gather(self, site: str) -> None:
        """Take over the events and the mail of a part."""
        part = self.of(site)
        for event in part.events():
            if event.kind == ROW_CHANGED:
                self.emit(event.kind, **event.data | {"table": f"{site}/{event.data['table']}"})
            else:
                self.emit(f"{site}/{event.kind}", **event.data)
        part.forget_events()
        for mail in mailbox(part):
            part.delete("_mail", mail.id)
            self.insert("_mail", **asdict(mail) | {"id": None})
            for other in self._application.neighbors:
                if other.receive_mail:
                    other.receive_mail(self.of(other.name), mail)
                    self.of(other.name).forget_events()  # no visitor's doing

    def forget_events(self) -> None:
        for part in self._parts.values():
            part.forget_events()
        super().forget_events()

    def tables(self) -> dict[str, list[str]]:
        names = (each.name for each in self._application.neighbors)
        return {f"{n}/{table}": cols for n in names for table, cols in self.of(n).tables().items()}

    def fork(self) -> "SpanningWorld":
        twin = SpanningWorld(super().fork(), self._application)
        twin._parts = {site: part.fork() for site, part in self._parts.items()}
        return twin

    def close(self) -> None:
        for part in self._parts.values():
            part.close()
        super().close()


@dataclass(frozen=True, eq=False)
class Spanning(Application):
    """Its own pages are only the way in to its `neighbors`."""

    neighbors: Sequence[Application] = ()

    @property
    def parts(self) -> list[Application]:
        return [self, *self.neighbors]

    def new_world(self, variant: Variant = PUBLIC, size: Size = "full") -> SpanningWorld:
        return SpanningWorld(super().new_world(variant, size), self)

    def bring_forward(self, world: World, until: datetime) -> None:
        """All its parts go through each day together, since one may mail another."""
        assert isinstance(world, SpanningWorld)
        for moment in [*midnights(world.now, until), until]:
            super().bring_forward(world, moment)
            for neighbor in self.neighbors:
                neighbor.bring_forward(world.of(neighbor.name), moment)
            for neighbor in self.neighbors:
                world.gather(neighbor.name)

    async def serve(self, world: World, scope: Scope, receive: Receive, send: Send) -> None:
        """The host name of any of its parts starts with that part's name."""
        assert isinstance(world, SpanningWorld)
        name = Headers(scope=scope).get("Host", "").partition(".")[0].lower()
        neighbor = next((each for each in self.neighbors if each.name == name), None)
        if neighbor is None:
            return await super().serve(world, scope, receive, send)

        async def send_after_gathering(message: Message) -> None:
            world.gather(name)
            await send(message)

        return await neighbor.serve(world.of(name), scope, receive, send_after_gathering)
