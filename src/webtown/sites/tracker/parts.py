"""What the issue tracker offers to tasks that are chains of parts."""

from webtown.kit import Row
from webtown.sites.tracker import flows
from webtown.sites.tracker.app.access import projects_to_file_in
from webtown.sites.tracker.app.application import application
from webtown.tasks import Part, Scene, added, goal, part, quoted


@part(application)
def project_to_file_in(scene: Scene) -> Part[Row] | None:
    projects = projects_to_file_in(scene.world, scene.user_id)
    return Part(scene.dice.pick(projects)) if projects else None


@part(application)
def file_bug(scene: Scene, project: Row, title: str, priority: str) -> Part[None]:
    filed = added("issues", project=project["key"], reporter_id=scene.user_id)
    return Part(
        words=f'File a bug "{title}" in {project["name"]}, with {priority} priority.',
        goals=[
            goal("filed it in the project", filed, 2),
            goal("gave the title", added("issues", title=quoted(title))),
            goal("gave the type and priority", added("issues", type="Bug", priority=priority)),
        ],
        oracle=[
            *scene.arrive(flows.auth_flows),
            *flows.create_issue(project["name"], title, priority=priority),
        ],
    )
