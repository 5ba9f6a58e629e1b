"""Shrink a failed walk to a short chain that fails in the same way."""

import time
from collections.abc import Awaitable, Callable, Sequence

from webtown.rebuild.cases.definitions import Case, Move
from webtown.rebuild.verify.verdicts import Failure, Shrunk

# Takes a chain on the reference and on the candidate. None if they agree, or it cannot be taken.
Trial = Callable[[Case], Awaitable[Failure | None]]


def up_to(walk: Case, failure: Failure) -> Shrunk:
    """The moves after the one that failed played no part."""
    return Shrunk(walk.of_moves(walk.moves[: walk.move_at(failure.step or 1) + 1]), failure)


async def shrunk(walk: Case, failure: Failure, trial: Trial, deadline: float) -> Shrunk:
    """Leaves out ever smaller runs of operations, for as long as the last one still fails."""
    best = up_to(walk, failure)
    *before, last = best.walk.moves
    kept = [index for index, move in enumerate(before) if not move.is_arrival]
    size = len(kept)
    while size:
        start = 0
        while start < len(kept) and time.monotonic() < deadline:
            fewer = kept[:start] + kept[start + size :]
            chain = walk.of_moves(_with_arrivals([*before, last], [*fewer, len(before)]))
            found = await trial(chain)
            is_last = found and chain.move_at(found.step or 1) == len(chain.moves) - 1
            if found and is_last and found.cause == failure.cause:
                best, kept = Shrunk(chain, found), fewer
            else:
                start += size
        size = min(size // 2 + size % 2 if size > 1 else 0, len(kept))
    return best


def _with_arrivals(moves: Sequence[Move], kept: Sequence[int]) -> list[Move]:
    """Each kept move, and the latest arrival of its walker before it."""
    wanted, arrivals = set(kept), dict[str, int]()
    for index, move in enumerate(moves):
        if move.is_arrival:
            arrivals[move.walker] = index
        elif index in kept and move.walker in arrivals:
            wanted.add(arrivals[move.walker])
    return [moves[index] for index in sorted(wanted)]
