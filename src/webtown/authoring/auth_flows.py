"""How a person gets into an account on a site that uses the kit's `AuthPages`."""

from collections.abc import Sequence
from dataclasses import dataclass

from webtown.authoring.readings import MAIN
from webtown.browser.steps import Flow, Step, click, fill, goto
from webtown.kit.domains.members import members
from webtown.kit.domains.people import Person
from webtown.kit.web.auth_pages import Paths
from webtown.kit.world.world import World
from webtown.use.tasks import SideEffect

_SIGN_OUT = (click("button", "Sign out"),)


@dataclass(frozen=True)
class AuthFlows:
    """The names of a site's buttons.

    Its fields' names need only contain "Email", "Password", "First name", "Last name", "Code",
    "New password" and "Current password".
    """

    paths: Paths
    sign_in_button: str = "Sign in"
    register_button: str = "Create account"
    confirm_button: str = "Confirm email"
    resend_button: str = "Send a new code"
    forgot_button: str = "Send code"
    password_button: str = "Change password"  # after a reset, and for a member
    sign_out: Sequence[Step] = _SIGN_OUT  # from the home page
    profile_button: str = "Save profile"
    profile_path: str = ""  # if it is not the account's own page

    def enter_credentials(self, member: Person) -> Flow:
        return self._submit(
            self.sign_in_button, {"Email": member.email, "Password": member.password}
        )

    def sign_in(self, member: Person) -> Flow:
        """It ends on the home page."""
        return [goto(self.paths.sign_in), *self.enter_credentials(member)]

    def signed_in_at(self, member: Person, path: str) -> Flow:
        return [*self.sign_in(member), goto(path)]

    def register(self, person: Person) -> Flow:
        """Up to the page that asks for the mailed code."""
        fields = {
            "First name": person.first_name,
            "Last name": person.last_name,
            "Email": person.email,
            "Password": person.password,
        }
        return [goto(self.paths.register), *self._submit(self.register_button, fields)]

    def confirm(self, code: str = "{code}") -> Flow:
        return self._submit(self.confirm_button, {"Code": code})

    def ask_for_reset(self, email: str) -> Flow:
        return [goto(self.paths.forgot), *self._submit(self.forgot_button, {"Email": email})]

    def reset(self, password: str, code: str = "{code}") -> Flow:
        return self._submit(self.password_button, {"Code": code, "New password": password})

    def change_password(self, current: str, new: str) -> Flow:
        fields = {"Current password": current, "New password": new}
        return [goto(self.paths.password), *self._submit(self.password_button, fields)]

    def renaming(self, world: World) -> SideEffect:
        """A member gets another first name."""
        member, path = members(world)[-1], self.profile_path or self.paths.account

        def named(name: str) -> Flow:
            return [goto(path), *self._submit(self.profile_button, {"First name": name})]

        leaving = [goto("/"), *self.sign_out, goto("/")]
        return SideEffect(
            "users", [*self.sign_in(member), *named("Zed")], named(member.first_name), leaving
        )

    def _submit(self, button: str, fields: dict[str, str]) -> Flow:
        filling = [fill(MAIN.find("textbox", name), text) for name, text in fields.items()]
        return [*filling, click(MAIN.find("button", button))]
