"""What shops share: carts, orders, and the addresses and cards that members keep."""

from pathlib import Path

SHOP_SCHEMA = Path(__file__).parent / "schema.sql"
