"""The assignment problem, solved by shortest augmenting paths (the Hungarian method)."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import heapify, heappop, heappush


def best_assignment(values: Sequence[Mapping[int, int]]) -> dict[int, int]:
    """Each slot's row, such that the pairs are worth most. A row may stay without a slot.

    `values[row][slot]` is what a pair is worth, for the slots (from 0) that the row may take.
    """
    # Each row has a slot of its own, below 0, which stands for none.
    options = [{**worth, -1 - row: 0} for row, worth in enumerate(values)]
    prices: dict[int, int] = defaultdict(int)
    row_in: dict[int, int] = {}
    slot_of: dict[int, int] = {}
    for new, worth in enumerate(options):
        # Find the chain of moves that loses least, and ends in a free slot.
        queue = [(prices[slot] - value, slot, new) for slot, value in worth.items()]
        heapify(queue)
        reached: dict[int, tuple[int, int]] = {}  # a slot's loss, and the row that would move in
        while True:
            loss, slot, row = heappop(queue)
            if slot in reached:
                continue
            reached[slot] = loss, row
            if slot not in row_in:
                break
            displaced = row_in[slot]
            given_up = loss + options[displaced][slot] - prices[slot]
            for other, value in options[displaced].items():
                if other not in reached:
                    heappush(queue, (given_up + prices[other] - value, other, displaced))
        # Raise the prices so that each row's slot is still its best buy, and make the moves.
        for each, (its_loss, _) in reached.items():
            prices[each] += loss - its_loss
        while row != new:
            row_in[slot] = row
            slot_of[row], slot = slot, slot_of[row]
            row = reached[slot][1]
        row_in[slot], slot_of[new] = new, slot
    return {slot: row for slot, row in row_in.items() if slot >= 0}
