from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from project.models import Author, Book, Genre, Loan, Member

admin.site.site_header = "Fernhill Library"
admin.site.register(Genre)
admin.site.register(Author, list_display=("name", "website"), search_fields=("name",))
admin.site.register(
    Member,
    list_display=("name", "email", "card", "newsletter"),
    list_filter=("card", "newsletter"),
    search_fields=("name", "email"),
)
admin.site.register(
    Book,
    list_display=("name", "author", "genre", "year", "lendable"),
    list_filter=("genre", "lendable"),
    search_fields=("name", "author__name", "summary"),
    list_per_page=15,
)


@admin.register(Loan)
class LoanAdmin(admin.ModelAdmin):
    list_display = ("book", "member", "due", "returned")
    list_filter = ("returned",)
    date_hierarchy = "due"
    actions = ("mark_as_returned",)

    @admin.action(permissions=["change"])
    def mark_as_returned(self, request: HttpRequest, loans: QuerySet) -> None:
        self.message_user(request, f"Loans marked as returned: {loans.update(returned=True)}.")
