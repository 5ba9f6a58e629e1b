"""What people do on the portal, for walks to chain."""

from datetime import timedelta

from webtown.cases import Walks
from webtown.sites.permits.cases.walks import affairs, applying, laws, public
from webtown.sites.permits.flows import auth_flows

walks = Walks(
    [*applying.operations, *affairs.operations, *public.operations],
    auth_flows,
    # A review takes 7, 10 or 14 days, and the other limits are 30 to 90 days or a year.
    waits=[timedelta(days=n) for n in (1, 1, 3, 6, 7, 9, 10, 10, 13, 14, 14, 30, 45, 200, 365)],
    generated=[r"[A-Z]{2,3}-(?:2[6-9]|3\d)-\d{5}"],  # the first day's numbers have -24- or -25-
    laws=[laws.fees_add_up, laws.nothing_is_overbooked, laws.nothing_is_overdue],
)
