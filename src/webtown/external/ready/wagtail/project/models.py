from django.db import models
from modelcluster.fields import ParentalKey
from wagtail.admin.panels import InlinePanel
from wagtail.contrib.forms.models import AbstractForm, AbstractFormField
from wagtail.fields import RichTextField
from wagtail.models import Page
from wagtail.search import index
from wagtail.snippets.models import register_snippet


@register_snippet
class Writer(models.Model):
    name = models.CharField(max_length=60, unique=True)
    email = models.EmailField(blank=True)

    class Meta:
        ordering = ("name",)

    def __str__(self) -> str:
        return self.name


class Section(Page):
    intro = models.CharField(max_length=200, blank=True)
    content_panels = (*Page.content_panels, "intro")
    preview_modes = ()

    def articles(self) -> models.QuerySet:
        return Article.objects.live().descendant_of(self).order_by("-date", "title")


class Article(Page):
    date = models.DateField()
    writer = models.ForeignKey(Writer, models.SET_NULL, null=True, blank=True)
    intro = models.CharField(max_length=200)
    body = RichTextField(blank=True, features=["bold", "italic", "link"])
    content_panels = (*Page.content_panels, "date", "writer", "intro", "body")
    search_fields = (*Page.search_fields, index.SearchField("intro"), index.SearchField("body"))
    preview_modes = subpage_types = ()


class Question(AbstractFormField):
    page = ParentalKey("Contact", on_delete=models.CASCADE, related_name="form_fields")


class Contact(AbstractForm):
    content_panels = (*Page.content_panels, InlinePanel("form_fields", label="Question"))
    preview_modes = subpage_types = ()
