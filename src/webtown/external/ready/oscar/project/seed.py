import io
from decimal import Decimal

from django.contrib.auth.models import User
from django.contrib.sites.models import Site
from django.core.files.base import ContentFile
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.core.loading import get_model
from PIL import Image, ImageDraw, ImageFont
from sample import CONTENT, number


def create(model: str, **values: object) -> object:
    return get_model(*model.split(".")).objects.create(**values)


def tin(name: str, color: str) -> ContentFile:
    picture, file = Image.new("RGB", (400, 400), "#f3efe6"), io.BytesIO()
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((100, 90, 300, 350), 14, color)
    draw.rounded_rectangle((92, 60, 308, 104), 8, "#3b3632")
    draw.rectangle((100, 180, 300, 270), "#fffdf7")
    label, font = name.replace(" ", "\n", 1), ImageFont.load_default(28)
    draw.text((200, 225), label, "#3b3632", font, "mm", align="center")
    picture.save(file, "PNG")
    return ContentFile(file.getvalue(), f"{name.split()[0].lower()}.png")


Site.objects.update(domain="oscar.localhost", name="Kettle Lane")
User.objects.create_superuser("staff", "staff@example.com", "stock-room-42")
customer = User.objects.create_user(
    "maren", "maren@example.com", "second-steep-42", first_name="Maren", last_name="Okafor"
)
country = create(
    "address.Country", iso_3166_1_a2="US", printable_name="United States", is_shipping_country=True
)
home = {"line1": "18 Alder Street", "line4": "Portland", "postcode": "97205", "country": country}
create("address.UserAddress", user=customer, first_name="Maren", last_name="Okafor", **home)
partner = create("partner.Partner", name="Kettle Lane warehouse")
kind = create("catalogue.ProductClass", name="Tea")
for index, (name, category, cents, color, about) in enumerate(CONTENT["teas"]):
    code = f"KL-{101 + index}"
    tea = create("catalogue.Product", product_class=kind, title=name, description=about, upc=code)
    tea.categories.add(create_from_breadcrumbs(f"{category} tea"))
    create("catalogue.ProductImage", product=tea, original=tin(name, color))
    stock = {"price": Decimal(cents) / 100, "num_in_stock": number(0, 6, name) * 5}
    create("partner.StockRecord", product=tea, partner=partner, partner_sku=code, **stock)
create("offer.Range", name="Every tea", includes_all_products=True)
