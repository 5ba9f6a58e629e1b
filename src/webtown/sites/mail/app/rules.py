"""The limits and prices, each a parameter of the variant. Money is in cents."""

from dataclasses import dataclass

from webtown.kit import Variant, per_variant, share

MAX_BODY, MAX_LABEL_NAME, MAX_AWAY_TEXT, MAX_EXTRA_BLOCKS = 5000, 24, 300, 50
BLOCK_GB = 100


@dataclass(frozen=True)
class Plan:
    name: str
    monthly: int  # a mailbox
    storage_gb: int
    most_seats: int
    domains: int


@dataclass(frozen=True)
class Rules:
    page_size: int
    recipients: int
    files: int
    file_kb: int
    labels: int
    filters: int
    signature: int
    yearly_percent: int
    volume_seats: int
    volume_percent: int
    block_cents: int
    refund_days: int
    reply_hours: int
    trash_days: int
    spam_days: int
    away_days: int  # until the same sender gets the automatic reply again
    demo_days: int
    plans: tuple[Plan, ...]

    @property
    def days_kept(self) -> dict[str, int]:
        """By the folders that empty themselves."""
        return {"trash": self.trash_days, "spam": self.spam_days}


@dataclass(frozen=True)
class Quote:
    """For one bill: a month's or a year's."""

    mailboxes: int
    volume_discount: int
    storage: int
    yearly_discount: int

    @property
    def total(self) -> int:
        return self.mailboxes - self.volume_discount + self.storage - self.yearly_discount


@per_variant
def rules_of(variant: Variant) -> Rules:
    choose = variant.choose
    return Rules(
        page_size=choose("mail page size", 15, 12, 16),
        recipients=choose("mail recipients", 6, 5, 8),
        files=choose("mail files", 3, 2, 4),
        file_kb=choose("mail file size", 200, 150, 250),
        labels=choose("mail labels", 9, 8, 10),
        filters=choose("mail filters", 5, 4, 6),
        signature=choose("mail signature", 160, 120, 200),
        yearly_percent=choose("mail yearly discount", 20, 15, 25),
        volume_seats=choose("mail volume seats", 20, 15, 25),
        volume_percent=choose("mail volume discount", 10, 8, 12),
        block_cents=choose("mail storage price", 250, 199, 300),
        refund_days=choose("mail refund days", 30, 21, 45),
        reply_hours=choose("mail reply hours", 12, 8, 36),
        trash_days=choose("mail trash days", 30, 14, 21),
        spam_days=choose("mail spam days", 14, 7, 10),
        away_days=choose("mail away days", 4, 3, 7),
        demo_days=choose("mail demo days", 7, 3, 14),
        plans=(
            Plan("Personal", choose("mail personal", 350, 299, 400), 15, 1, 1),
            Plan("Household", choose("mail household", 450, 425, 499), 30, 6, 3),
            Plan("Business", choose("mail business", 790, 699, 850), 100, 500, 20),
        ),
    )


def quote(rules: Rules, plan: Plan, seats: int, blocks: int, *, yearly: bool) -> Quote:
    months = 12 if yearly else 1
    mailboxes, storage = plan.monthly * seats * months, rules.block_cents * blocks * months
    volume = share(mailboxes, rules.volume_percent) if seats >= rules.volume_seats else 0
    saved = share(mailboxes - volume, rules.yearly_percent) if yearly else 0
    return Quote(mailboxes, volume, storage, saved)
