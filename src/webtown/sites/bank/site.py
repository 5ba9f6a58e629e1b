"""The record under which the registry finds the bank."""

from webtown.cases import notes_beside
from webtown.sites.bank import cases, tasks
from webtown.sites.bank.app.application import application
from webtown.sites.bank.cases.walks import walks
from webtown.sites.bank.flows import auth_flows
from webtown.tasks import Site

site = Site(
    title="Retail bank",
    version=1,
    application=application,
    application_path="webtown.sites.bank.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    walks=walks,
    events={
        "sign_in": {"email": str},
        "accounts": {"user": int},  # balances were shown
        "activity": {"user": int},  # transactions, a statement or spending were
        "download": {"account": int, "month": str, "format": str},
        "terms": {},  # products' rates were, or a sum made from them
        "currencies": {},
        "dispute_limit": {},  # a page said how old a disputed charge may be
        "branches": {},
        "application": {"reference": str},
    },
    follows={"payments": ("+payees",), "payments.cents": ("payments.fee",)},
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(cases, records=cases.records),
    irreversible=("transfers", "payments", "disputes", "applications"),
    may_change=("transactions",),  # they follow from transfers and payments
)
