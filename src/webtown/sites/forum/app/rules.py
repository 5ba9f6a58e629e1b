"""The forum's rules, each a parameter of the variant."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from webtown.kit import Row, Variant, counted, per_variant

FLAIRS = ("Question", "Showcase", "Review", "Guide", "Discussion")
REASONS = ("Spam", "Harassment", "Off topic", "Misleading")
BAN_DAYS = (3, 7, 30, 365)
SORTS = ("hot", "new", "top")
PERIODS = {"week": 7, "month": 30, "year": 365, "all": 36_500}
VISIBLE = ("live", "approved")
LONGEST_TEXT = 2000
LONGEST_BIO = 160
SHORTEST_TITLE = 8
PAGE_SIZE = 10
DEEPEST = 4  # levels of comments on one page


@dataclass(frozen=True)
class Rules:
    longest_title: int
    posts_a_day: int
    karma_to_post: int  # in a community for established members
    archive_days: int
    most_pins: int
    folded_below: int
    edit_days: int  # of a comment
    report_days: int
    pin_days: int

    def is_archived(self, post: Row, now: datetime) -> bool:
        return not post["pinned"] and age_of(post, now).days >= self.archive_days


@per_variant
def rules_of(variant: Variant) -> Rules:
    return Rules(
        longest_title=variant.choose("longest title", 120, 100, 140),
        posts_a_day=variant.choose("posts a day", 2, 3),
        karma_to_post=variant.choose("karma to post", 25, 10, 40),
        archive_days=variant.choose("archive days", 180, 120, 150),
        most_pins=variant.choose("most pins", 2, 3),
        folded_below=variant.choose("folded below", -3, -1, -5),
        edit_days=variant.choose("edit days", 3, 2, 5),
        report_days=variant.choose("report days", 14, 10, 21),
        pin_days=variant.choose("pin days", 10, 7, 14),
    )


def age_of(item: Row, now: datetime) -> timedelta:
    return now - datetime.fromisoformat(item["at"])


def ranked(items: list[Row], sort: str, now: datetime) -> list[Row]:
    """Of two that tie, the later made comes first."""

    def merit(item: Row) -> float:
        hours = age_of(item, now) // timedelta(hours=1)
        if sort == "new":
            return -age_of(item, now).total_seconds()
        return float(item["score"] if sort == "top" else item["score"] / (hours + 12))

    return sorted(items, key=lambda item: (merit(item), item["id"]), reverse=True)


def within(items: list[Row], period: str, now: datetime) -> list[Row]:
    return [item for item in items if age_of(item, now).days < PERIODS[period]]


def ago(item: Row, now: datetime) -> str:
    minutes = age_of(item, now) // timedelta(minutes=1)
    for size, unit in ((24 * 60, "day"), (60, "hour"), (1, "minute")):
        if count := minutes // size:
            return f"{counted(count, unit)} ago"
    return "just now"
