"""What people do at the bank, for walks to chain."""

from datetime import timedelta

from webtown.cases import Walks
from webtown.sites.bank.cases.walks import laws, minding, paying, visiting
from webtown.sites.bank.flows import auth_flows

# From 1 January these reach the rent and its retries, payday, the card's due date, interest, the
# month's end, and the ends of offers and of the time for disputes.
_DAYS = (1, 1, 2, 3, 5, 11, 14, 14, 24, 25, 27, 31, 31, 46, 59, 95)

walks = Walks(
    [*paying.operations, *minding.operations, *visiting.operations],
    auth_flows,
    waits=[timedelta(days=days) for days in _DAYS],
    generated=[r"[AV]-\d{6}"],
    laws=laws.LAWS,
)
