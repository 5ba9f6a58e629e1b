"""What a site remembers about one browser, behind its sign-in cookie."""

import hashlib
from datetime import datetime, timedelta
from typing import Any

from webtown.base.variant import Variant
from webtown.kit.world.world import Row, World

COOKIE = "session"
ON_SIGN_IN = "on_sign_in"  # in a request's scope: what to call if it signs a member in


def session_days(variant: Variant) -> int:
    """How long a sign-in lasts. Using it does not make it last longer."""
    return variant.choose("session days", 30, 14, 21, 45, 60)


class Session:
    def __init__(self, world: World, token: str | None) -> None:
        self._world = world
        stored = world.find("_sessions", token=token) if token else None
        self.token: str = stored["token"] if stored else self._new_token()
        self.user_id: int | None = stored["user_id"] if stored else None
        self.data: dict[str, Any] = stored["data"] if stored else {}
        self._ends_at: str | None = stored["ends_at"] if stored else None
        if self._ends_at and world.now >= datetime.fromisoformat(self._ends_at):
            self._forget()  # its token stays, so that a form still open leads to signing in

    @property
    def csrf_token(self) -> str:
        return hashlib.sha256(f"csrf {self.token}".encode()).hexdigest()[:32]

    def sign_in(self, user: Row) -> None:
        self.replace_token()
        self.user_id = user["id"]
        lifetime = timedelta(days=session_days(self._world.variant))
        self._ends_at = (self._world.now + lifetime).isoformat()

    def sign_out(self) -> None:
        self.replace_token()
        self._forget()

    def unlock(self, reference: str) -> None:
        """Let it open an order or booking that it has made, or has proved to be its own."""
        self.data["unlocked"] = sorted({*self.data.get("unlocked", []), reference})

    def has_unlocked(self, reference: str) -> bool:
        return reference in self.data.get("unlocked", [])

    def save(self) -> None:
        self._world.execute(
            "REPLACE INTO _sessions (token, user_id, ends_at, data) VALUES (?, ?, ?, ?)",
            self.token,
            self.user_id,
            self._ends_at,
            self.data,
        )

    def replace_token(self) -> None:
        self._world.execute("DELETE FROM _sessions WHERE token = ?", self.token)
        self.token = self._new_token()

    def _forget(self) -> None:
        self.user_id, self._ends_at, self.data = None, None, {}

    def _new_token(self) -> str:
        return self._world.dice("session").text(32)
