import django_base
from django_base import *  # noqa: F403

_PARTS = ("contrib.forms", "contrib.redirects", "embeds", "sites", "users", "snippets")
_PARTS += ("documents", "images", "search", "admin")
INSTALLED_APPS = ["project", *(f"wagtail.{part}" for part in _PARTS), "wagtail", "taggit"]
INSTALLED_APPS += ["django_filters", *django_base.DJANGO_APPS]
MIDDLEWARE = [*django_base.MIDDLEWARE, "wagtail.contrib.redirects.middleware.RedirectMiddleware"]
TEMPLATES = django_base.templates()
WAGTAIL_SITE_NAME = "Plot Nineteen"
WAGTAILADMIN_BASE_URL = "http://wagtail.localhost"
WAGTAIL_ENABLE_UPDATE_CHECK = False
WAGTAIL_ENABLE_WHATS_NEW_BANNER = False
WAGTAIL_GRAVATAR_PROVIDER_URL = None
# Or merely opening the editor would change the data.
WAGTAIL_EDITING_SESSION_PING_INTERVAL = 0
WAGTAIL_AUTOSAVE_INTERVAL = 0
