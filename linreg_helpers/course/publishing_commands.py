"""`linreg lecture` and `linreg export`. Each imports what it needs, so that the rest stay quick."""

import os
from pathlib import Path

import click

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("lesson")
@click.argument("folder", type=_FOLDER, required=False)
@click.option("--edit", is_flag=True, help="Open the lecture's notebook in JupyterLab instead.")
@click.option("--no-browser", is_flag=True, help="Only print the address to open.")
@click.option("--port", type=click.IntRange(1, 65535), help="Default: one that is free.")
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


COMMANDS = [lecture, export]
