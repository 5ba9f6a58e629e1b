"""The settings that the Django sites share."""

import os
from pathlib import Path

DATA = Path(os.environ["DATA_DIR"])
SECRET_KEY = "a private copy, with nothing to keep secret"
ALLOWED_HOSTS = [".localhost"]
ROOT_URLCONF = "project.urls"
TIME_ZONE = "UTC"
USE_I18N = False
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA / "db.sqlite3"}}
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
STATIC_URL = "/static/"
MEDIA_URL, MEDIA_ROOT = "/media/", DATA / "media"
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
# Most cases sign in, and a slow hash would be most of their time.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "root": {"handlers": ["console"]},
}
DJANGO_APPS = [
    f"django.contrib.{name}"
    for name in ("auth", "contenttypes", "sessions", "messages", "staticfiles")
]
MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]


def templates(*more_processors: str) -> list[dict[str, object]]:
    processors = [
        "django.template.context_processors.request",
        "django.contrib.auth.context_processors.auth",
        "django.contrib.messages.context_processors.messages",
        *more_processors,
    ]
    backend = "django.template.backends.django.DjangoTemplates"
    return [{"BACKEND": backend, "APP_DIRS": True, "OPTIONS": {"context_processors": processors}}]
