from datetime import date, timedelta

from django.contrib.auth.models import Group, Permission, User
from sample import CONTENT, PEOPLE, login_of, number, pick

from project.models import Author, Book, Genre, Loan, Member

User.objects.create_superuser("admin", "admin@example.com", "shelf-ladder-42")
desk = Group.objects.create(name="Front desk")
desk.permissions.set(Permission.objects.filter(codename__regex="_loan|_member|view_book"))
User.objects.create_user("hana", "hana@example.com", "date-stamp-17", is_staff=True).groups.add(
    desk
)

authors = [
    Author.objects.create(name=name, website=f"https://example.org/{login_of(name)}")
    for name in PEOPLE[:5]
]
members = [
    Member.objects.create(
        name=name,
        email=f"{login_of(name)}@example.com",
        card=pick(["adult", "child"], name),
        newsletter=pick([True, False], "news", name),
    )
    for name in PEOPLE[5:]
]
for title, genre, summary in CONTENT["books"]:
    book = Book.objects.create(
        name=title,
        author=pick(authors, title),
        genre=Genre.objects.get_or_create(name=genre)[0],
        year=number(1988, 2025, "year", title),
        summary=summary,
        lendable=number(0, 5, "lendable", title) > 0,
    )
    if book.lendable and pick([True, False], "lent", title):
        due = date(2025, 12, 1) + timedelta(days=number(0, 50, "due", title))
        member = pick(members, "member", title)
        Loan.objects.create(book=book, member=member, due=due, returned=due.day % 3 == 0)
