"""The commands for learners, lecturers and authors. Each imports what it needs, when it is run."""

import os
from pathlib import Path

import click

from linreg_helpers.errors import CourseError
from linreg_helpers.locations import IS_CHECKOUT, ROOT

_FOLDER = click.Path(file_okay=False, path_type=Path)
_NO_BROWSER = click.option("--no-browser", is_flag=True, help="Only print the address to open.")
_PORT = click.option("--port", type=click.IntRange(1, 65535), help="Default: one that is free.")


@click.command()
@click.argument("folder", type=_FOLDER, required=False)
@_NO_BROWSER
@_PORT
def start(folder: Path | None, no_browser: bool, port: int | None) -> None:
    """Copy the lessons into FOLDER and open JupyterLab.

    FOLDER is linreg-lessons in your home folder unless you name one. Your work is never replaced.
    """
    from linreg_helpers.course import launch, workspace
    from linreg_helpers.course.notebooks import CONTENTS

    folder = folder or workspace.default_folder()
    for sentence in workspace.prepare(folder):
        click.echo(sentence)
    click.echo(f"Your lessons are in {folder.resolve()}. Press Ctrl+C here to stop.")
    launch.open_jupyterlab(folder, CONTENTS, browser=not no_browser, port=port)


@click.command()
@click.argument("folder", type=_FOLDER, required=False)
def progress(folder: Path | None) -> None:
    """Show what is done, and what is next."""
    from linreg_helpers.course import contents, workspace

    click.echo(repr(contents.progress(folder or workspace.default_folder())))


@click.command()
@click.argument("lessons", nargs=-1)
@click.option("--check", is_flag=True, help="Write nothing; fail if a notebook is stale.")
def build(lessons: tuple[str, ...], check: bool) -> None:
    """Make lessons/ and solutions/ from their sources: all, or the LESSONS named."""
    from linreg_helpers.course import build as builder
    from linreg_helpers.course.lesson import all_pages, find_lesson

    chosen = [find_lesson(name) for name in lessons] or all_pages()
    if check:
        if stale := builder.stale(chosen):
            names = ", ".join(str(path.relative_to(ROOT)) for path in stale)
            raise CourseError(f"Out of date: {names}. Run `linreg build`.")
        click.echo("Every notebook matches its source.")
    elif not IS_CHECKOUT:
        raise CourseError("An installed course is already built. Build in a clone of the project.")
    else:
        for path in builder.build(chosen):
            click.echo(path.relative_to(ROOT))


@click.command()
@click.argument("lesson")
@click.argument("folder", type=_FOLDER, required=False)
@click.option("--edit", is_flag=True, help="Open the lecture's notebook in JupyterLab instead.")
@_NO_BROWSER
@_PORT
def lecture(
    lesson: str, folder: Path | None, edit: bool, no_browser: bool, port: int | None
) -> None:
    """Present LESSON, with live sliders, polls and speaker notes.

    The slides come from your own copy of the lecture's notebook, whose edits are kept. It is in
    FOLDER, or else in linreg-lectures in your home folder.
    """
    from linreg_helpers.course.lecture import deliver
    from linreg_helpers.course.lesson import find_lesson

    chosen = find_lesson(lesson)
    path, news = deliver(chosen, folder or Path.home() / "linreg-lectures")
    click.echo(f"Your copy of the lecture is {path.resolve()}. {news}".strip())
    if edit:
        from linreg_helpers.course.launch import open_jupyterlab

        open_jupyterlab(path.parent, path.name, browser=not no_browser, port=port)
    else:
        from linreg_helpers.course.lecture_server import present

        present(chosen, path, click.echo, browser=not no_browser, port=port)


@click.command()
@click.argument("folder", type=_FOLDER)
def export(folder: Path) -> None:
    """Write the course to FOLDER as a site, with slide decks, that needs no Python or network.

    Files of your own in FOLDER are left alone.
    """
    # There is a worker on every core already.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    from linreg_helpers.course.lesson import all_pages
    from linreg_helpers.course.site.export import export as export_site

    click.echo(f"Open {export_site(folder, all_pages()).resolve()}")


COMMANDS = [start, progress, build, lecture, export]
