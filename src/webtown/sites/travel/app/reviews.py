"""What guests have said about a hotel."""

from dataclasses import dataclass
from datetime import date, timedelta

from webtown.kit import EPOCH, Size, Variant, draw_person
from webtown.sites.travel.app.hotels import Hotel
from webtown.sites.travel.app.words import words

_COUNT = {"full": 14, "small": 5}
ORDERS = {"newest": "Newest first", "best": "Highest score", "worst": "Lowest score"}


@dataclass(frozen=True)
class Review:
    author: str
    traveler: str
    day: date
    score: int
    title: str
    text: str


def draw_aspects(variant: Variant, hotel: Hotel) -> dict[str, int]:
    dice = variant.dice("aspects", hotel.id)
    return {name: min(99, hotel.score + dice.between(-6, 6)) for name in words("hotels")["aspects"]}


def draw_reviews(variant: Variant, size: Size, hotel: Hotel) -> list[Review]:
    """Newest first."""
    dice, said = variant.dice("reviews", hotel.id), words("reviews")
    gripes = said["gripes"] + [said["fee_gripe"]] * (2 if hotel.resort_fee else 0)
    day, found = EPOCH.date(), []
    for _ in range(_COUNT[size]):
        day -= timedelta(days=dice.between(2, 19))
        score = min(10, (hotel.score + dice.between(-22, 26)) // 10)
        mood = "happy" if score >= 9 else "mixed" if score >= 6 else "unhappy"
        praised = {"happy": 2, "mixed": 1, "unhappy": 0}[mood]
        lines = dice.sample(said["praise"], praised) + dice.sample(gripes, 2 - praised)
        person = draw_person(dice, day)
        author, text = f"{person.first_name} {person.last_name[0]}.", " ".join(dict.fromkeys(lines))
        traveler, title = dice.pick(said["travelers"]), dice.pick(said["titles"][mood])
        found.append(Review(author, traveler, day, score, title, text))
    return found
