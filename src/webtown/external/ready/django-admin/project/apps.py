from django.apps import AppConfig


class Library(AppConfig):
    name = "project"
    label = "library"
    verbose_name = "Library"
