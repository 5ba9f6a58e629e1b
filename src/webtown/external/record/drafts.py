"""A case that has yet to show that it is steady, and the order in which they are tried."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from webtown.base.sampling import in_turns
from webtown.external.record.survey import shape_of
from webtown.rebuild.cases.definitions import Case

# The share of the cases that each group gets, where there are enough drafts of all.
SHARES = {
    "http": 0.05,
    "page": 0.16,
    "look": 0.2,
    "search": 0.1,
    "press": 0.03,
    "form": 0.1,
    "sign-in": 0.02,
    "store": 0.27,
    "keep": 0.07,
}
_LONGEST_FAMILY = 50
_MOST_ROUTES = 20  # more would only make up the numbers


@dataclass(frozen=True)
class Draft:
    group: str
    address: str
    case: Case
    shows: str = ""  # its last reading must hold this, or it has read nothing back

    @property
    def family(self) -> str:
        words = re.findall(r"[a-z]+", shape_of(self.address).lower()) or ["home"]
        return f"{self.group}-{'-'.join(words[:3])}"[:_LONGEST_FAMILY]


def in_order(drafts: Iterable[Draft]) -> list[Draft]:
    """So that any first part of them has the groups in their shares, and many families."""
    families = defaultdict[str, list[Draft]](list)
    for draft in {draft.case.digest: draft for draft in drafts}.values():
        families[draft.family].append(draft)
    taken, turns = Counter[str](), []
    for draft in in_turns(families.values()):
        taken[draft.group] += 1
        if draft.group != "http" or taken["http"] <= _MOST_ROUTES:
            turns.append(((taken[draft.group] - 0.5) / SHARES[draft.group], draft))
    return [draft for _, draft in sorted(turns, key=lambda pair: pair[0])]
