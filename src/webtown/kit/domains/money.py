"""Money, as integer cents."""


def dollars(cents: int) -> str:
    """`$1,234.50`"""
    whole, rest = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${whole:,}.{rest:02}"


def short_dollars(cents: int) -> str:
    """`$1,234` when there are no cents to show."""
    return dollars(cents).removesuffix(".00")


def share(cents: int, numerator: int, denominator: int = 100) -> int:
    """A percentage or another fraction of an amount, with half a cent rounded up."""
    return (2 * cents * numerator + denominator) // (2 * denominator)
