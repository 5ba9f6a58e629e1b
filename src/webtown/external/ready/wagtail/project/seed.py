from datetime import date, timedelta

from django.contrib.auth.models import Group, User
from django.core.files.base import ContentFile
from django.utils.text import slugify
from sample import CONTENT, PEOPLE, login_of, pick
from wagtail.contrib.redirects.models import Redirect
from wagtail.documents.models import Document
from wagtail.models import Page, Site

from project.models import Article, Contact, Question, Section, Writer

admin = User.objects.create_superuser("admin", "admin@example.com", "potting-shed-42")
writers = []
for person in PEOPLE[:4]:
    (first, last), email = person.split(), f"{login_of(person)}@example.com"
    user = User.objects.create_user(login_of(person), email, first_name=first, last_name=last)
    user.groups.add(Group.objects.get(name="Editors"))
    writers.append(Writer.objects.create(name=person, email=email))


def published(page: Page, parent: Page) -> Page:
    page.slug, page.owner = slugify(page.title), admin
    parent.add_child(instance=page)
    page.save_revision(user=admin).publish(user=admin)
    return page


welcome = Site.objects.get().root_page
home = published(
    Section(title="Plot Nineteen", intro="Notes from one allotment, all year round."),
    Page.get_first_root_node(),
)
Site.objects.update(root_page=home, hostname="wagtail.localhost")
welcome.delete()
Site.clear_site_root_paths_cache()

sections = {}
for index, (title, topic, intro, body) in enumerate(CONTENT["articles"]):
    if topic not in sections:
        sections[topic] = published(Section(title=topic, show_in_menus=True), home)
    day, writer = date(2025, 12, 20) - timedelta(weeks=index), pick(writers, title)
    article = Article(title=title, date=day, writer=writer, intro=intro, body=f"<p>{body}</p>")
    published(article, sections[topic])

kinds = {"Your name": "singleline", "Email": "email", "Message": "multiline"}
questions = [
    Question(label=label, clean_name=slugify(label).replace("-", "_"), field_type=kind)
    for label, kind in kinds.items()
]
published(Contact(title="Ask us", show_in_menus=True, form_fields=questions), home)
Redirect.add_redirect("/orchard", sections["Fruit"])
plan = ContentFile(b"Beans, then cabbages, then roots.\n", "rotation.txt")
Document.objects.create(title="Crop rotation", file=plan)
