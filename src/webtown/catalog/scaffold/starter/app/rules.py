"""The business rules, each a parameter of the variant. Money is in cents."""

from webtown.kit import Variant


def fee(variant: Variant, days_kept: int) -> int:
    """So much for each full week."""
    return days_kept // 7 * variant.choose("weekly fee", 150, 200, 275)
