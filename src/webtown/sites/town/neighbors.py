"""The sites that the town spans."""

from webtown.sites.bank.site import site as bank
from webtown.sites.calendar.site import site as calendar
from webtown.sites.forum.site import site as forum
from webtown.sites.mail.site import site as mail
from webtown.sites.market.site import site as market
from webtown.sites.tracker.site import site as tracker
from webtown.sites.travel.site import site as travel

SITES = {site.name: site for site in (mail, calendar, bank, market, travel, tracker, forum)}
