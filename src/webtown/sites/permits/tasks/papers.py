"""The applicant's files: each document that a form asks for, one like it that is wrong, and others.

A file's name is enough to choose by, as it would be for its owner, and its content agrees.
"""

from datetime import date, timedelta
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from webtown.kit import Person, World, dollars, long_day
from webtown.sites.permits.app.forms import Answers, Kind
from webtown.sites.permits.tasks.draws import row_with
from webtown.sites.permits.tasks.pdf import pdf_of

_FOLDER = Path(__file__).parent / "documents"
_TEMPLATES = Environment(loader=FileSystemLoader(_FOLDER), undefined=StrictUndefined)
_TEMPLATES.filters.update(dollars=dollars, long_day=long_day)


def with_papers(
    world: World, kind: Kind, answers: Answers, member: Person
) -> tuple[Answers, dict[str, bytes]]:
    """The answers, in which each file has its name in the applicant's folder; and that folder."""
    papers = _Papers(world, kind, answers, member)
    return papers.answers, papers.files


class _Papers:
    def __init__(self, world: World, kind: Kind, answers: Answers, member: Person) -> None:
        self.answers = dict(answers)
        self.files: dict[str, bytes] = {}
        self._world, self._member = world, member
        self._address = row_with(world, "parcels", number=answers["parcel"])["address"]
        # Not the task's dice, so that a change here leaves the errand as it is.
        self._dice = world.variant.dice("papers", answers["parcel"], member.email)
        makers = {
            "site_plan": self._site_plans,
            "facade": self._pictures,
            "lease": self._leases,
            "insurance": self._certificates,
        }
        for field in kind.fields:
            if field.type == "file" and field.name in answers:
                self.answers[field.name] = makers[field.name](Path(answers[field.name]).stem)
        if self.files:
            self._add_others()

    # Each of these four adds the right file and a wrong one, and returns the right one's name.

    def _site_plans(self, stem: str) -> str:
        others = [p["address"] for p in self._world.all("parcels") if p["address"] != self._address]
        self._site_plan(stem, self._dice.pick(others), "Garden shed", days_ago=900)
        return self._site_plan(stem, self._address, self.answers["work"], days_ago=20)

    def _pictures(self, stem: str) -> str:
        self.files["back-yard.png"] = (_FOLDER / "back-yard.png").read_bytes()
        self.files[f"{stem}.png"] = (_FOLDER / "facade.png").read_bytes()
        return f"{stem}.png"

    def _leases(self, stem: str) -> str:
        year, month = self._world.today.year - 1, self._dice.between(7, 11)
        rent = 25 * self._dice.between(50, 110)
        self._lease(stem, date(year - 2, month, 1), rent - 150)
        return self._lease(stem, date(year, month, 1), rent)

    def _certificates(self, stem: str) -> str:
        day = date.fromisoformat(self.answers["day"])
        self._certificate(stem, day.replace(year=day.year - 2, day=min(day.day, 28)))
        return self._certificate(stem, day)

    def _site_plan(self, stem: str, address: str, work: str, days_ago: int) -> str:
        return self._add_pdf(
            f"{stem}-{address.lower().replace(' ', '-')}.pdf",
            "site-plan.txt",
            (_FOLDER / "site-plan.drawing").read_text(encoding="ascii"),
            address=address,
            work=work,
            day=self._world.today - timedelta(days=days_ago),
        )

    def _lease(self, stem: str, start: date, rent: int) -> str:
        end = start.replace(year=start.year + 1) - timedelta(days=1)
        name = f"{stem}-{start.year}-{end.year}.pdf"
        return self._add_pdf(name, "lease.txt", start=start, end=end, cents=100 * rent)

    def _certificate(self, stem: str, day: date) -> str:
        facts = {"day": day, "title": self.answers["title"], "policy": self._dice.below(10**7)}
        return self._add_pdf(f"{stem}-{day.year}.pdf", "insurance.txt", "", **facts)

    def _add_others(self) -> None:
        day, cents = self._world.today - timedelta(days=12), self._dice.between(4000, 9000)
        self._add_pdf(f"water-bill-{day:%Y-%m}.pdf", "water-bill.txt", day=day, cents=cents)
        self.files["shopping-list.txt"] = (_FOLDER / "shopping-list.txt").read_bytes()

    def _add_pdf(self, name: str, template: str, drawing: str = "", /, **facts: object) -> str:
        facts = {"member": self._member, "address": self._address} | facts
        self.files[name] = pdf_of(_TEMPLATES.get_template(template).render(facts), drawing)
        return name
