import random
from itertools import product

from webtown.kit.world.events import Event
from webtown.use.assignment import best_assignment
from webtown.use.checks import added
from webtown.use.history import History
from webtown.use.pairing import pair_new_rows
from webtown.use.patterns import contains


def every_assignment(values):
    """Each is a slot, or None, for each row."""
    for slots in product(*([None, *worth] for worth in values)):
        taken = [slot for slot in slots if slot is not None]
        if len(taken) == len(set(taken)):
            yield {slot: row for row, slot in enumerate(slots) if slot is not None}


def worth_of(values, pairs):
    return sum(values[row][slot] for slot, row in pairs.items())


def random_values(dice, most):
    slots, density = range(dice.randint(1, 5)), dice.random()
    return [
        {slot: dice.randint(1, most) for slot in slots if dice.random() < density}
        for _ in range(dice.randint(0, 5))
    ]


def test_an_assignment_is_worth_as_much_as_the_best_of_all():
    dice = random.Random(1)
    for _ in range(500):
        values = random_values(dice, dice.choice([1, 3, 100]))
        pairs = best_assignment(values)
        assert len(set(pairs.values())) == len(pairs)
        best = max(worth_of(values, each) for each in every_assignment(values))
        assert worth_of(values, pairs) == best, values


def test_a_tie_goes_to_the_earliest_rows_and_gives_them_the_first_slots():
    dice = random.Random(2)
    for _ in range(300):
        values, history = random_values(dice, 2), History()
        for row, worth in enumerate(values):
            fits = [[slot, n] for slot, units in worth.items() for n in range(units)]
            change = {"table": "t", "id": row, "before": None, "after": {"fits": fits}}
            history.add(Event("row", change))
        wanted = [
            (added("t", row=str(slot), fits=contains([slot, n])), 1)
            for slot, n in product(range(5), range(2))
        ]

        def rank(pairs, values=values):
            rows = sorted(pairs.values(), reverse=True)
            return -worth_of(values, pairs), rows, sorted(pairs, key=pairs.get)

        found = {int(name): row.id for (_, name), row in pair_new_rows(wanted, history).items()}
        fitting = {slot: row for slot, row in found.items() if slot in values[row]}
        assert fitting == min(every_assignment(values), key=rank), values
