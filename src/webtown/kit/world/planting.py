"""Let the rows that a task plants lie among the others, so that their ids give nothing away."""

from itertools import accumulate

from webtown.kit.world.world import World

_FIRST_ID = 100_000  # above any id of a new world
_WIDEST_GAP = 200


def spread_ids(world: World, table: str) -> None:
    """Keep their order, and leave uneven gaps between them."""
    ids = [row["id"] for row in world.rows(f'SELECT id FROM "{table}" ORDER BY id')]
    dice = world.variant.dice("gaps", table)
    gaps = (dice.between(2, _WIDEST_GAP) for _ in ids)
    _renumber(world, table, dict(zip(ids, accumulate(gaps, initial=_FIRST_ID), strict=False)))


def blend_in(world: World, table: str, row_id: int, among: range) -> int:
    """Give a new row a free id in that range, and return it."""
    taken = {row["id"] for row in world.rows(f'SELECT id FROM "{table}"')} - {row_id}
    if min(taken, default=_FIRST_ID) < _FIRST_ID:
        fix = "List it in the application's `plantable`, and plant from a part."
        raise RuntimeError(f"The ids of {table} have no gaps. {fix}")
    new_id = world.dice(f"planting {table}").pick([each for each in among if each not in taken])
    _renumber(world, table, {row_id: new_id})
    return new_id


def _renumber(world: World, table: str, new_ids: dict[int, int]) -> None:
    """The columns that refer to the rows follow."""
    referring = world.rows(
        'SELECT m.name, k."from" FROM sqlite_master m, pragma_foreign_key_list(m.name) k'
        " WHERE m.type = 'table' AND k.\"table\" = ?",
        table,
    )
    with world.transaction():
        world.execute("PRAGMA defer_foreign_keys = ON")
        for name, column in [(table, "id"), *(row.values() for row in referring)]:
            sql = f'UPDATE "{name}" SET "{column}" = ? WHERE "{column}" = ?'
            world.db.executemany(sql, [(new, old) for old, new in new_ids.items()])
