"""The site, put together."""

from webtown.kit import Application, Variant
from webtown.sites.mail.app.content import FOLDER, data, domain
from webtown.sites.mail.app.days import each_day
from webtown.sites.mail.app.delivery import receive_mail
from webtown.sites.mail.app.pages import (
    compose,
    contacts,
    product,
    reading,
    settings,
    shell,
    status,
    support,
)
from webtown.sites.mail.app.rules import rules_of
from webtown.sites.mail.app.seed import populate

_MODULES = (shell, reading, compose, contacts, settings, product, status, support)


def _template_names(variant: Variant) -> dict[str, object]:
    return {
        "rules": rules_of(variant),
        "domain": domain(variant),
        "product": data("product"),
        "paired": lambda options: [(each, each) for each in options],
    }


application = Application(
    name="mail",
    folder=FOLDER,
    pages=[*shell.auth.pages, *(page for module in _MODULES for page in module.pages)],
    populate=populate,
    template_names=_template_names,
    receive_mail=receive_mail,
    plantable=("_threads", "contacts"),
    each_day=each_day,
)
