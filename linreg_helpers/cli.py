"""The `linreg` command. Each subcommand imports what it needs, so that the others stay quick."""

from pathlib import Path
from typing import Any

import click

from linreg_helpers.course.publishing_commands import COMMANDS as PUBLISHING_COMMANDS
from linreg_helpers.errors import CourseError
from linreg_helpers.grading.commands import COMMANDS as GRADING_COMMANDS
from linreg_helpers.locations import IS_CHECKOUT, ROOT
from linreg_helpers.stats.errors import DataError

FOLDER = click.Path(file_okay=False, path_type=Path)
NO_BROWSER = click.option("--no-browser", is_flag=True, help="Only print the address to open.")
PORT = click.option("--port", type=click.IntRange(1, 65535), help="Default: the first one free.")


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (CourseError, DataError) as error:
            raise click.ClickException(str(error)) from error
        except OSError as error:
            if error.filename is None:
                raise
            raise click.ClickException(
                f"Cannot use {error.filename}: {error.strerror}. Check that place, or name another."
            ) from error


@click.group(cls=_Commands, commands=[*GRADING_COMMANDS, *PUBLISHING_COMMANDS])
@click.version_option(package_name="linreg-helpers")
def linreg() -> None:
    """A course on linear regression."""


@linreg.command()
@click.argument("folder", type=FOLDER, required=False)
@NO_BROWSER
@PORT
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


@linreg.command()
@click.argument("folder", type=FOLDER, required=False)
def progress(folder: Path | None) -> None:
    """Show what is done, and what is next."""
    from linreg_helpers.course import contents, workspace

    click.echo(repr(contents.progress(folder or workspace.default_folder())))


@linreg.command()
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
