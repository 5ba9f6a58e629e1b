"""A host's metrics, and its log of one JSON object a line. Neither holds a key or a world's URL."""

import json
from collections.abc import Callable, Sized
from datetime import UTC, datetime

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from webtown.service.leases import Lease

PAGE = "page"  # the route of every request that a world answers


class Watch:
    def __init__(self, leases: Sized, write: Callable[[str], None]) -> None:
        self._write = write
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Gauge("webtown_worlds", "Worlds alive.", registry=registry).set_function(leases.__len__)
        self._changes = Counter(
            "webtown_world_changes", "Worlds made and ended.", ["change", "site"], registry=registry
        )
        self._requests = Histogram(
            "webtown_request_seconds", "Time to answer.", ["route", "status"], registry=registry
        )

    def metrics(self) -> bytes:
        return generate_latest(self._registry)

    def log(self, event: str, **facts: object) -> None:
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        self._write(json.dumps({"time": now, "event": event, **facts}))

    def world(self, change: str, lease: Lease) -> None:
        self._changes.labels(change, lease.site.name).inc()
        self.log(f"world {change}", world=lease.id, site=lease.site.name, key=lease.owner.name)

    def request(self, route: str, status: int, seconds: float, key: str | None) -> None:
        self._requests.labels(route, status).observe(seconds)
        if route not in (PAGE, "health") or status >= 500:
            self.log("request", route=route, status=status, ms=round(1000 * seconds, 1), key=key)
