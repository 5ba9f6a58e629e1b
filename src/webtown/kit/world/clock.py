"""The instant at which every world and every page begins."""

from datetime import UTC, datetime

# Noon, so that it is 1 January from Honolulu to Sydney.
EPOCH = datetime(2026, 1, 1, 12, tzinfo=UTC)
