"""What shops share: carts, orders, and the addresses and cards that members keep."""

from pathlib import Path

SCHEMA = Path(__file__).parent / "schema.sql"
