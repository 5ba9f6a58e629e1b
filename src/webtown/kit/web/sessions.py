"""What a site remembers about one browser, behind its sign-in cookie."""

import hashlib
from typing import Any

from webtown.kit.world.world import Row, World

COOKIE = "session"
ON_SIGN_IN = "on_sign_in"  # in a request's scope: what to call if it signs a member in


class Session:
    def __init__(self, world: World, token: str | None) -> None:
        self._world = world
        stored = world.find("_sessions", token=token) if token else None
        self.token: str = stored["token"] if stored else self._new_token()
        self.user_id: int | None = stored["user_id"] if stored else None
        self.data: dict[str, Any] = stored["data"] if stored else {}

    @property
    def csrf_token(self) -> str:
        return hashlib.sha256(f"csrf {self.token}".encode()).hexdigest()[:32]

    def sign_in(self, user: Row) -> None:
        self._replace_token()
        self.user_id = user["id"]

    def sign_out(self) -> None:
        self._replace_token()
        self.user_id = None
        self.data = {}

    def unlock(self, reference: str) -> None:
        """Let it open an order or booking that it has made, or has proved to be its own."""
        self.data["unlocked"] = sorted({*self.data.get("unlocked", []), reference})

    def has_unlocked(self, reference: str) -> bool:
        return reference in self.data.get("unlocked", [])

    def save(self) -> None:
        self._world.execute(
            "REPLACE INTO _sessions (token, user_id, data) VALUES (?, ?, ?)",
            self.token,
            self.user_id,
            self.data,
        )

    def _replace_token(self) -> None:
        self._world.execute("DELETE FROM _sessions WHERE token = ?", self.token)
        self.token = self._new_token()

    def _new_token(self) -> str:
        return self._world.dice("session").text(32)
