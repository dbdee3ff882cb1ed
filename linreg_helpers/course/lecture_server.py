"""Serve a lecture's deck to this computer alone, drawing each frame as a control moves."""

import asyncio
import secrets
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import matplotlib
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, Finish, HTTPError, RequestHandler

from linreg_helpers.course.lecture_show import Show
from linreg_helpers.course.lesson import Lesson
from linreg_helpers.course.site.rendering import assets
from linreg_helpers.display import style
from linreg_helpers.errors import CourseError

# A figure fills the width of a 1920-pixel projector.
HALL_DPI = 180
# Not from `mimetypes`, which on Windows trusts a registry that is often wrong about scripts.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".woff": "font/woff"}


class _Private(RequestHandler):
    def prepare(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        given = self.get_argument("token", "")
        if not secrets.compare_digest(given.encode(), self.settings["token"].encode()):
            self.refuse(403, "Open the whole address that `linreg lecture` printed.")

    def refuse(self, status: int, reason: str) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        raise Finish(reason)


class _Deck(_Private):
    def get(self) -> None:
        try:
            self.settings["show"] = self.settings["read"]()
        except (CourseError, OSError) as error:
            self.refuse(500, str(error))
        self.write(self.settings["show"].html)


class _Frame(_Private):
    def get(self, number: str) -> None:
        try:
            stops = [int(stop) for stop in self.get_arguments("stop")]
            sample = int(self.get_argument("sample"))
            self.write(self.settings["show"].frame(int(number), stops, sample))
        except (ValueError, IndexError) as error:
            self.refuse(400, f"That setting cannot be drawn: {error}")


class _Asset(RequestHandler):
    def get(self, address: str) -> None:
        if (path := self.settings["assets"].get(address)) is None:
            raise HTTPError(404)
        self.set_header("Content-Type", _TYPES.get(path.suffix, "text/plain"))
        self.write(path.read_bytes())


def application(lesson: Lesson, path: Path, token: str, say: Callable[[str], None]) -> Application:
    """Reloading the page shows the notebook as it was last saved."""

    @lru_cache(maxsize=1)
    def show_of(_content: bytes) -> Show:
        show = Show(lesson, path)
        for fault in show.faults:
            say(fault)
        return show

    def read() -> Show:
        return show_of(path.read_bytes())

    routes: list = [("/", _Deck), (r"/frame/(\d+)", _Frame), ("/(assets/.+)", _Asset)]
    return Application(
        routes, token=token, read=read, show=read(), assets=assets(), log_function=lambda _: None
    )


def present(
    lesson: Lesson, path: Path, say: Callable[[str], None], *, browser: bool, port: int | None
) -> None:
    """Serve until interrupted."""
    try:
        sockets = bind_sockets(port or 0, "127.0.0.1")
    except OSError as error:
        raise CourseError(f"Cannot use port {port}: {error.strerror}. Leave out --port.") from error
    # This process draws for the hall and nothing else.
    style.DPI = HALL_DPI
    matplotlib.use("agg")
    token = secrets.token_hex(24)
    slides = application(lesson, path, token, say)

    async def serve() -> None:
        HTTPServer(slides).add_sockets(sockets)
        address = f"http://127.0.0.1:{sockets[0].getsockname()[1]}/?token={token}"
        say(f"The slides are at {address}\nPress S there for your notes, and Ctrl+C here to stop.")
        if browser:
            await asyncio.to_thread(webbrowser.open, address)
        await asyncio.Event().wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(serve())
