from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import include, path
from django.views.static import serve

from project.models import Article


def search(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("query", "")
    found = Article.objects.live().order_by("title").search(query, order_by_relevance=False)
    return render(request, "project/search.html", {"query": query, "articles": found})


urlpatterns = [
    path("admin/", include("wagtail.admin.urls")),
    path("documents/", include("wagtail.documents.urls")),
    path("media/<path:path>", serve, {"document_root": settings.MEDIA_ROOT}),
    path("search/", search),
    path("", include("wagtail.urls")),
]
