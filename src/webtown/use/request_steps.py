"""Count the steps of an agent whose actions we cannot see, from the requests that they cause."""

from webtown.hosting.host import Served


class RequestSteps:
    """A step is a request that loads a page, sends something, or makes something happen.

    What the same click causes after it is free: the page that a redirect leads to, and the
    first data that a script then reads. So is the start page.
    """

    def __init__(self) -> None:
        self.used = 0
        self._page_is_free = True
        self._data_is_free = False

    def count(self, request: Served, *, has_events: bool) -> None:
        if request.method not in ("GET", "HEAD"):
            is_free, self._data_is_free = False, True
        elif request.is_page:
            is_free, self._data_is_free = self._page_is_free, True
        elif has_events:
            is_free, self._data_is_free = self._data_is_free, False
        else:
            return
        if not is_free:
            self.used += 1
        self._page_is_free = request.status in (301, 302, 303, 307, 308)
