"""Student's t distribution."""

import math
from functools import lru_cache
from itertools import count


def both_tails(t: float, freedom: float) -> float:
    """The chance of a value that is at least as far from 0."""
    return _beta(freedom / 2, 1 / 2, freedom / (freedom + t * t), t * t / (freedom + t * t))


@lru_cache(maxsize=1024)
def critical_value(level: float, freedom: int) -> float:
    """The t at which both tails hold `level`, found by halving."""
    low, high = 0.0, 1 / level  # enough for one degree of freedom, which has the widest tails
    while low < (middle := (low + high) / 2) < high:
        low, high = (middle, high) if both_tails(middle, freedom) > level else (low, middle)
    return middle


def _beta(a: float, b: float, x: float, rest: float) -> float:
    """The regularized incomplete beta function, by its series (DLMF 8.17.8). `rest` is 1 − x."""
    if x == 0:
        return 0.0
    if x > (a + 1) / (a + b + 2):  # where the terms would grow
        return 1 - _beta(b, a, rest, x)
    total = term = 1.0
    for n in count():
        term *= x * (a + b + n) / (a + 1 + n)
        if not total < (total := total + term):
            break
    whole = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    return total / a * math.exp(a * math.log(x) + b * math.log(rest) - whole)
