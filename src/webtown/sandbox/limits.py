"""How much time and room a candidate or an agent gets."""

from dataclasses import dataclass

MB = 1 << 20


@dataclass(frozen=True)
class Caps:
    """For all the processes of one sandbox together."""

    memory_mb: int = 8192
    processes: int = 512  # threads count too
    disk_mb: int = 20480
    log_mb: int = 16


@dataclass(frozen=True)
class Limits:
    # From WebsiteBench's contract, as are a candidate's memory and disk.
    build_seconds: float = 20 * 60
    ready_seconds: float = 60
    stop_seconds: float = 10
    action_seconds: float = 30
    # Our own.
    case_seconds: float = 120
    verify_seconds: float = 120 * 60
    tree_mb: int = 1024
    tree_files: int = 100_000
    candidate: Caps = Caps()
    agent: Caps = Caps(memory_mb=6144, processes=1024, disk_mb=4096, log_mb=256)


class CandidateError(Exception):
    """The candidate broke the contract or a limit. It costs the candidate, never the run."""


class EndedEarlyError(CandidateError):
    """Its process ended before it was healthy."""

    def __init__(self, how: str, last_line: str) -> None:
        super().__init__(f"it did not start: {how}")
        self.last_line = last_line
