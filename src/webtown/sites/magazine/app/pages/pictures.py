"""The drawings that head stories, and the pictures that members upload."""

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Visit, drawing, slug
from webtown.sites.magazine.app import rules, stories
from webtown.sites.magazine.app.prose import DATA, SUBJECTS

pages = Pages()


@pages.get("/pictures/{key}/{scene:int}.svg")
def picture(visit: Visit, key: str, scene: int) -> Response:
    if key not in SUBJECTS:
        raise HTTPException(404)
    image, is_afloat = drawing(DATA / "drawings" / f"{key}.webp"), key in ("ferry", "sailboat")
    outdoors = SUBJECTS[key]["section"] in ("land", "water", "science")
    return visit.picture(
        "picture.svg", key=key, image=image, scene=scene % 3600, outdoors=outdoors, afloat=is_afloat
    )


@pages.post("/api/uploads")
def upload(visit: Visit) -> Response:
    if not (user := visit.user):
        raise HTTPException(403)
    content = visit.form.files.get("picture", b"")
    if not (kind := rules.picture_kind(content)):
        return JSONResponse({"problem": "A picture must be a PNG, JPEG or GIF file."})
    if len(content) > rules.LARGEST_PICTURE:
        return JSONResponse({"problem": "That picture is too large."})
    upload_id = visit.world.insert("uploads", user_id=user["id"], kind=kind, content=content)
    name = slug(visit.form.file_names["picture"].rpartition(".")[0]).replace("-", " ")
    return JSONResponse({"url": f"/uploads/{upload_id}", "alt": name or "picture"})


@pages.get("/uploads/{upload_id:int}")
def uploaded(visit: Visit, upload_id: int) -> Response:
    """Its owner's alone, until a story of theirs that shows it is published."""
    if found := visit.world.find("uploads", id=upload_id):
        theirs = stories.published(visit.world, user_id=found["user_id"])
        is_public = any(f'src="/uploads/{upload_id}"' in story["body"] for story in theirs)
        if is_public or found["user_id"] == visit.session.user_id:
            headers = {"X-Content-Type-Options": "nosniff"}
            return Response(found["content"], headers=headers, media_type=f"image/{found['kind']}")
    raise HTTPException(404)
