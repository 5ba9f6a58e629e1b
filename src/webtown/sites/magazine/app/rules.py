"""The magazine's rules. Those that are numbers are parameters of the variant."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta

from webtown.kit import Variant, per_variant, share

SECTIONS = {
    "craft": "Things made and mended by hand",
    "table": "Where food comes from, and who is up early for it",
    "land": "Fields, hills and what is handed down with them",
    "water": "Life by the tide table",
    "culture": "Small rooms where people gather",
    "science": "Looking at one thing for a very long time",
}
LETTERS = {
    "Sunday Long Read": "One story, whole, in time for breakfast. Weekly.",
    "Field Notes": "What our writers saw and could not fit in. Every other Wednesday.",
    "Back Pages": "Three pieces from the archive, on a theme. Monthly.",
    "Kitchen Table": "Recipes wheedled out of the people we visit. Fridays.",
}
PLANS = {"monthly": 1, "annual": 12}  # in months
TRIAL = "trial"  # a plan of some days, which becomes the monthly one
REASONS = ("Too expensive", "No time to read", "Not what I expected", "Taking a break")
PAGE_SIZE, LONGEST_TITLE, LONGEST_SUBTITLE, LONGEST_TAG = 9, 90, 140, 24
LONGEST_BODY, LARGEST_PICTURE = 40_000, 500_000
CODE_MINUTES, CODE_TRIES = 15, 5  # for newsletters, as for an account


@dataclass(frozen=True)
class Rules:
    free_for_visitors: int
    free_for_members: int
    monthly_cents: int
    annual_cents: int
    trial_cents: int
    tax_percent: int
    trial_days: int
    reminder_days: int
    grace_days: int
    most_claps: int
    most_tags: int
    fewest_words: int
    words_a_minute: int
    longest_response: int

    def price(self, plan: str) -> int:
        others = {"annual": self.annual_cents, TRIAL: self.trial_cents}
        return others.get(plan, self.monthly_cents)

    def total(self, plan: str) -> int:
        return self.price(plan) + share(self.price(plan), self.tax_percent)

    def end_of(self, plan: str, start: date) -> date:
        """The first day that one payment does not cover."""
        if plan == TRIAL:
            return start + timedelta(days=self.trial_days)
        return months_after(start, PLANS[plan])

    def minutes(self, words: int) -> int:
        return max(1, -(-words // self.words_a_minute))


@per_variant
def rules_of(variant: Variant) -> Rules:
    return Rules(
        free_for_visitors=variant.choose("magazine visitors' stories", 3, 2),
        free_for_members=variant.choose("magazine members' stories", 5, 4, 6),
        monthly_cents=variant.choose("magazine monthly price", 600, 750, 800),
        annual_cents=variant.choose("magazine annual price", 5400, 4900, 6200),
        trial_cents=variant.choose("magazine trial price", 100, 200, 300),
        tax_percent=variant.choose("magazine tax", 6, 5, 8),
        trial_days=variant.choose("magazine trial days", 14, 7, 10, 21),
        reminder_days=variant.choose("magazine reminder days", 3, 2, 5),
        grace_days=variant.choose("magazine grace days", 7, 3, 10),
        most_claps=variant.choose("magazine claps", 10, 8, 12),
        most_tags=variant.choose("magazine tags", 3, 4, 5),
        fewest_words=variant.choose("magazine fewest words", 12, 10, 15),
        words_a_minute=variant.choose("magazine reading speed", 160, 140, 180),
        longest_response=variant.choose("magazine response", 400, 300, 500),
    )


def renews_as(plan: str) -> str:
    return "monthly" if plan == TRIAL else plan


def months_after(day: date, months: int) -> date:
    """The same day of the month, or the last if the month is too short."""
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def tags_in(typed: str) -> list[str]:
    tags = (" ".join(word.capitalize() for word in tag.split()) for tag in typed.split(","))
    return list(dict.fromkeys(filter(None, tags)))


def picture_kind(content: bytes) -> str:
    """By its first bytes. Empty for anything else, such as an SVG, which could hold a script."""
    starts = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif"}
    return next((kind for start, kind in starts.items() if content.startswith(start)), "")
