"""The worlds that are alive: whose each is, what has been done in it, and when it expires."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from starlette.exceptions import HTTPException

from webtown.authoring.site import Site
from webtown.base.variant import Variant
from webtown.browser.files import UserFiles
from webtown.kit.world.world import Setup
from webtown.service.gate import come_back_in
from webtown.service.keys import Key
from webtown.use.driven import DrivenEpisode
from webtown.use.ready_task import ReadyTask

MAX_LIFE_SECONDS = 24 * 3600
MAX_REQUESTS = 50_000  # for a world's pages, since each can add to its log
MAX_FILES = 100
MAX_FILES_BYTES = 4 << 20
_LONGEST_RETRY = 5  # a world is far more often deleted than left to expire


@dataclass
class Lease:
    owner: Key
    site: Site
    variant: Variant
    task: ReadyTask | None
    idle_seconds: float
    salt: str = ""  # if it has no task
    setup: Setup | None = None  # likewise
    # The id is for its owner and the token for a browser. Neither tells of the other.
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    token: str = field(default_factory=lambda: secrets.token_hex(16))
    made_at: float = field(default_factory=time.monotonic)

    def __post_init__(self) -> None:
        self.reset()

    @property
    def seconds_left(self) -> float:
        ends = min(self.used_at + self.idle_seconds, self.made_at + MAX_LIFE_SECONDS)
        return ends - time.monotonic() if self.requests < MAX_REQUESTS else 0

    def reset(self) -> None:
        # The last world is not closed, since a request may be under way; it goes with that.
        self.used_at, self.requests = time.monotonic(), 0
        self.episode: DrivenEpisode | None = None
        if self.task:
            self.world = self.task.new_world()
            self.episode = DrivenEpisode(self.task, self.world)
            self.files = self.task.config.user_files()
        else:
            self.world = self.site.application.new_world(self.variant)
            self.world.salt = self.salt
            self.world.set_up(self.setup)
            self.files = UserFiles()

    def add_file(self, name: str, content: bytes) -> str:
        """Returns its name in the folder."""
        sizes = [len(content), *(len(self.files.read(each)) for each in self.files.names())]
        if len(sizes) > MAX_FILES or sum(sizes) > MAX_FILES_BYTES:
            most = f"{MAX_FILES} files, and {MAX_FILES_BYTES >> 20} MiB of them"
            raise HTTPException(413, f"A world may have {most}.")
        return self.files.add(name, content)


class Leases:
    def __init__(self, most: int, is_valid: Callable[[Key], bool]) -> None:
        self._most = most
        self._is_valid = is_valid
        self._by_id: dict[str, Lease] = {}
        self._by_token: dict[str, Lease] = {}

    def __len__(self) -> int:
        return len(self._by_id)

    def make_room_for(self, owner: Key) -> None:
        if len(self.owned_by(owner)) >= owner.worlds:
            why = f"This key may have {owner.worlds} worlds at once. Delete one."
            raise come_back_in(_LONGEST_RETRY, why)
        if len(self) >= self._most:
            raise come_back_in(_LONGEST_RETRY, "The host has no room for another world.")

    def add(self, lease: Lease) -> None:
        self._by_id[lease.id] = self._by_token[lease.token] = lease

    def remove(self, lease: Lease) -> None:
        del self._by_id[lease.id], self._by_token[lease.token]

    def owned_by(self, owner: Key) -> list[Lease]:
        own = (each for each in self._by_id.values() if each.owner.sha256 == owner.sha256)
        return [lease for lease in own if lease.seconds_left > 0]

    def with_id(self, world_id: str, owner: Key) -> Lease:
        """Another key's is not found, exactly as one that does not exist."""
        lease = self._by_id.get(world_id)
        return _renewed(lease if lease and lease.owner.sha256 == owner.sha256 else None)

    def with_token(self, token: str) -> Lease:
        return _renewed(self._by_token.get(token))

    def sweep(self) -> list[Lease]:
        """Removes those that have expired, or whose key has been revoked."""
        owners = {lease.owner.sha256: lease.owner for lease in self._by_id.values()}
        valid = {digest for digest, owner in owners.items() if self._is_valid(owner)}
        every = list(self._by_id.values())
        ended = [each for each in every if each.seconds_left <= 0 or each.owner.sha256 not in valid]
        for lease in ended:
            self.remove(lease)
        return ended


def _renewed(lease: Lease | None) -> Lease:
    if lease is None or lease.seconds_left <= 0:
        raise HTTPException(404, "There is no such world. It may have expired.")
    lease.used_at = time.monotonic()
    return lease
