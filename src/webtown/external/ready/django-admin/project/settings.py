from django_base import *  # noqa: F403
from django_base import DJANGO_APPS, templates

INSTALLED_APPS = ["project", "django.contrib.admin", *DJANGO_APPS]
TEMPLATES = templates()
