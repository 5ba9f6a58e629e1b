"""The webmail's families of cases, which run on the small world."""

from webtown.sites.mail.cases import days, delivery, mishaps, organizing, public, reading, writing

families = [
    family
    for module in (public, reading, organizing, writing, delivery, mishaps, days)
    for family in module.families
]
