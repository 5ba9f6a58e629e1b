from django.db import models


class Named(models.Model):
    name = models.CharField(max_length=60, unique=True)

    class Meta:
        abstract = True
        ordering = ("name",)

    def __str__(self) -> str:
        return self.name


class Genre(Named):
    pass


class Author(Named):
    website = models.URLField(blank=True)
    biography = models.TextField(blank=True)


class Member(Named):
    email = models.EmailField()
    card = models.CharField(max_length=5, choices={"adult": "Adult", "child": "Child"})
    newsletter = models.BooleanField(default=False)


class Book(Named):
    author = models.ForeignKey(Author, models.CASCADE)
    genre = models.ForeignKey(Genre, models.PROTECT)
    year = models.PositiveIntegerField()
    summary = models.TextField(blank=True)
    lendable = models.BooleanField(default=True)


class Loan(models.Model):
    book = models.ForeignKey(Book, models.CASCADE)
    member = models.ForeignKey(Member, models.CASCADE)
    due = models.DateField()
    returned = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.book}, lent to {self.member}"
