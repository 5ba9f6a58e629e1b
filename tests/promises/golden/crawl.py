"""Visit every kind of page of a site with no browser: follow links, send forms, load files."""

import html
import re
from collections import Counter, defaultdict, deque
from contextlib import contextmanager
from html.parser import HTMLParser
from urllib.parse import urlencode, urljoin, urlsplit

import httpx

from webtown.hosting.host import KEY_HEADER, Host
from webtown.kit.domains.members import members

_LINK = re.compile(r'\b(?:href|src)="([^"]*)"')
_FORM = re.compile(r"<form\b.*?</form>", re.DOTALL)
_FILE = re.compile(r"""["'(]([\w./-]+\.(?:css|m?js|svg|png|ico|woff2?|ttf))["')]""")
_PATH_IN_JSON = re.compile(r'"(/[^"\\ ]*)"')
_PARAMETER = re.compile(r"\{(\w+)[^}]*\}")
_STATIC = re.compile(r"/static/[0-9a-f]{8}")  # named by its files' bytes, comments included
_COMMENTS = {
    "css": r"/\*.*?\*/",
    "html": r"<!--.*?-->",
    "javascript": r"(?:^|(?<=\s))(?:/\*.*?\*/|//[^\n]*)",
}
_BY_TYPE = {"email": "ada@example.com", "date": "2026-02-02", "time": "10:00", "number": "1"}


def plain(text, media_type):
    """Without comments, and with one space for any spacing."""
    if comment := _COMMENTS.get(media_type.rpartition("/")[2]):
        text = re.sub(comment, "", text, flags=re.DOTALL)
    return " ".join(_STATIC.sub("/static", text).split())


class HastyForm(HTMLParser):
    """A form as someone in a hurry would fill it in."""

    def __init__(self, text):
        super().__init__()
        self.fields, self._list = {}, None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = {name: value or "" for name, value in attributes}
        name, kind, value = given.get("name"), given.get("type"), given.get("value")
        if tag == "form":
            self.method, self.action = given.get("method", "GET").upper(), given.get("action", "")
        elif tag == "select":
            self._list = name
        elif tag == "option" and self._list and value:
            self.fields.setdefault(self._list, value)
        elif name and tag in ("input", "textarea", "button") and kind != "file":
            typed = "" if kind == "hidden" else _BY_TYPE.get(kind, "Golden")
            self.fields.setdefault(name, value or typed)


@contextmanager
def crawling(application, variant, size, *, of_each_kind):
    host = Host()
    with application.new_world(variant, size) as world, host.admit({application: world}) as key:
        client = httpx.AsyncClient(
            transport=httpx.ASGITransport(host),
            base_url=f"http://{application.hostname}/",
            headers={KEY_HEADER: key},
            follow_redirects=True,
        )
        yield Crawl(application, world, client, of_each_kind)


class Crawl:
    """`outputs` has each reply and the events that it logged, by the kind of its page."""

    def __init__(self, application, world, client, of_each_kind):
        self._of_each_kind = of_each_kind
        self.outputs = defaultdict(list)
        self._world, self._client, self._pages = world, client, application.pages
        self._wording = application.edition(world.variant).wording
        self._shapes = [
            (page.path, re.compile(_PARAMETER.sub(r"(?P<\1>[^/]+)", page.path)))
            for page in application.pages
        ]
        self._parameters, self._files = {}, set()
        self._events_seen = 0

    async def token_at(self, path):
        """The session's CSRF token, from a page with a form."""
        page = await self._client.get(self._wording.link(path))
        return re.search(r'name="csrf" value="(\w+)"', page.text)[1]

    async def sign_in(self, path):
        member, token = members(self._world)[0], await self.token_at(path)
        form = {"csrf": token, "email": member.email, "password": member.password}
        reply = await self._client.post(self._wording.link(path), data=form)
        assert reply.history, "signing in leads to another page"

    async def walk(self, addresses, token="", *, avoiding=()):
        """From these, and then to each route that nothing led to, such as a script's API."""
        self._waiting, self._sent, self._counts = deque(), set(), Counter()
        self._avoided, self._met = avoiding, set()
        self._waiting += [("GET", address, {}) for address in addresses]
        await self._send_all()
        for page in self._pages:
            path = _PARAMETER.sub(lambda found: self._parameters.get(found[1], "1"), page.path)
            for method in page.methods:
                if not self._counts[method, page.path]:
                    fields = {"csrf": token} if method == "POST" else {}
                    self._waiting.append((method, self._wording.link(path), fields))
        await self._send_all()

    async def _send_all(self):
        while self._waiting:
            method, address, fields = self._waiting.popleft()
            url = urlsplit(urljoin(str(self._client.base_url), address))
            if url.hostname != self._client.base_url.host:
                continue
            if method == "GET" and fields:
                url, fields = url._replace(query=urlencode(fields)), {}
            kind = self._kind_of(url.path)
            # Pages that differ only in their query's values teach little.
            request = method, url.path, re.sub("=[^&]*", "", url.query)
            is_done = request in self._sent or self._counts[method, kind] >= self._of_each_kind
            if is_done or kind in self._avoided or kind in self._files:
                continue
            self._sent.add(request)
            self._counts[method, kind] += 1
            reply = await self._client.request(method, url.geturl(), data=fields or None)
            self._keep(method, kind, reply)

    def _kind_of(self, path):
        if _STATIC.match(path):
            return _STATIC.sub("/static", path)
        for written, shape in self._shapes:
            if found := shape.fullmatch(self._wording.route(path)):
                self._parameters = found.groupdict() | self._parameters
                return written
        return "(no route)"

    def _keep(self, method, kind, reply):
        media_type = reply.headers.get("Content-Type", "").partition(";")[0]
        is_text = bool(re.search("^text/|json|xml|javascript", media_type))
        body = plain(reply.text, media_type) if is_text else reply.content
        if kind.startswith("/static"):
            self._files.add(kind)
            self.outputs[f"file {kind}"].append(body)
        else:
            events = self._world.events(skip=self._events_seen)
            self._events_seen += len(events)
            said = reply.status_code, str(reply.url), media_type, body, [*map(vars, events)]
            self.outputs[f"page {method} {kind}"].append(said)
        if is_text:
            self._follow(str(reply.url), reply.text, media_type)

    def _follow(self, url, text, media_type):
        links = (_PATH_IN_JSON if "json" in media_type else _LINK).findall(text)
        if media_type != "text/html":
            links += _FILE.findall(text)
        for link in dict.fromkeys(links):
            if not link.startswith("/") or self._is_new(link):
                self._waiting.append(("GET", urljoin(url, html.unescape(link)), {}))
        if media_type == "text/html":
            for form in map(HastyForm, filter(self._is_new, _FORM.findall(text))):
                self._waiting.append((form.method, urljoin(url, form.action), form.fields))

    def _is_new(self, thing):
        is_new = thing not in self._met
        self._met.add(thing)
        return is_new
