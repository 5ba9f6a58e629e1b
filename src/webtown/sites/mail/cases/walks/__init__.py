"""The webmail's walks. A member takes them in their own mailbox, and a guest in the demo."""

from datetime import timedelta

from webtown.cases import Walks
from webtown.sites.mail.cases.walks import filing, public, settings, writing
from webtown.sites.mail.cases.walks.laws import LAWS
from webtown.sites.mail.flows import auth_flows

walks = Walks(
    [each for module in (writing, filing, settings, public) for each in module.operations],
    auth_flows,
    waits=[
        *(timedelta(hours=hours) for hours in (11, 12)),
        *(timedelta(days=days) for days in (1, 3, 4, 6, 7, 13, 14, 29, 30, 365)),
    ],
    generated=[r"T-\d{6}"],
    laws=LAWS,
)
