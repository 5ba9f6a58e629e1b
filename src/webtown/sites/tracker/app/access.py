"""Who is who, and who may see and do what in a project."""

from starlette.exceptions import HTTPException

from webtown.kit import AuthPages, Row, Visit, World
from webtown.sites.tracker.app.content import FOLDER
from webtown.sites.tracker.app.rules import handle_of, reaches

auth = AuthPages(FOLDER)


def people(world: World) -> dict[int, Row]:
    """Everyone by id, with a `name` and a `handle`."""
    return {
        user["id"]: user
        | {"name": f"{user['first_name']} {user['last_name']}", "handle": handle_of(user)}
        for user in world.all("users")
    }


def is_admin(world: World, user_id: int | None) -> bool:
    return world.find("admins", user_id=user_id) is not None


def role_in(world: World, project: str, user_id: int | None) -> str:
    if is_admin(world, user_id):
        return "admin"
    membership = world.find("memberships", project=project, user_id=user_id)
    return membership["role"] if membership else ""


def team_of(world: World, project: str, least: str = "viewer") -> list[Row]:
    """Its people by name, each with a `role`."""
    everyone = people(world)
    team = [
        everyone[m["user_id"]] | {"role": m["role"]}
        for m in world.all("memberships", project=project)
        if reaches(m["role"], least)
    ]
    return sorted(team, key=lambda person: person["name"])


def readable_projects(world: World, user_id: int | None) -> list[Row]:
    return [p for p in world.all("projects") if p["public"] or role_in(world, p["key"], user_id)]


def readable_issues(world: World, user_id: int | None) -> list[Row]:
    """The newest first."""
    keys = {project["key"] for project in readable_projects(world, user_id)}
    found = [issue for issue in world.all("issues") if issue["project"] in keys]
    return sorted(found, key=lambda issue: (issue["opened"], issue["id"]), reverse=True)


def projects_to_file_in(world: World, user_id: int) -> list[Row]:
    """Those in which this member may create an issue."""
    return [
        p for p in world.all("projects") if reaches(role_in(world, p["key"], user_id), "member")
    ]


def open_project(visit: Visit, key: str, least: str = "") -> Row:
    """With the visitor's `role`. To outsiders, a private project does not exist."""
    project = visit.world.find("projects", key=key.upper())
    role = role_in(visit.world, key.upper(), visit.session.user_id)
    if not project or not (project["public"] or role):
        raise HTTPException(404)
    if least:
        auth.member(visit)
        if not reaches(role, least):
            raise HTTPException(403)
    visit.world.emit("browsed", project=project["key"], user_id=visit.session.user_id or 0)
    return project | {"role": role}


def open_issue(visit: Visit, key: str, least: str = "") -> tuple[Row, Row]:
    """Its project, and the issue."""
    if not (issue := visit.world.find("issues", key=key.upper())):
        raise HTTPException(404)
    return open_project(visit, issue["project"], least), issue
