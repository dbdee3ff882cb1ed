"""`linreg assign` and `linreg grade`. Each imports what it needs only when it is run."""

from pathlib import Path

import click

from linreg_helpers.grading.limits import Limits

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_OUT = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder to write into.",
)


def _list_exercises(context: click.Context, _: click.Parameter, is_wanted: bool) -> None:
    if not is_wanted:
        return
    from linreg_helpers.course.lesson import all_pages

    for page in all_pages():
        if page.exercise_names:
            click.echo(page.title)
        for exercise in page.exercises:
            kind = type(exercise).__name__.removesuffix("Exercise").lower()
            label = page.exercise_label(exercise.name)
            click.echo(f"  {label:<6}{exercise.name:<32}{kind:<10}{exercise.title}")
    context.exit()


@click.command()
@click.argument("choices", nargs=-1, required=True)
@_OUT
@click.option("--title", help="Default: the folder's name.")
@click.option("--roster", type=_FILE, help="A class list: each student gets their own data.")
@click.option("--gradescope", is_flag=True, help="Also write a Gradescope autograder.")
@click.option("--nbgrader", is_flag=True, help="Also write an nbgrader source notebook.")
@click.option("--uncontained", is_flag=True, help="Let the Gradescope autograder run uncontained.")
@click.option(
    "--list",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_list_exercises,
    help="Show every exercise, and stop.",
)
def assign(
    choices: tuple[str, ...],
    out: Path,
    title: str | None,
    roster: Path | None,
    gradescope: bool,
    nbgrader: bool,
    uncontained: bool,
) -> None:
    """Make homework from lessons (02), exercises (2.4 or fit_line) and private files (mine.py).

    Each exercise is worth 1 point unless =POINTS follows. A later choice overrides an earlier one,
    and 0 leaves an exercise out:

    linreg assign 02 fit_line=3 2.3=0 --out hw1
    """
    from linreg_helpers.grading import assigning

    report = assigning.assign(
        choices,
        out,
        title=title,
        roster=roster,
        for_nbgrader=nbgrader,
        for_gradescope=gradescope,
        contained=not uncontained,
    )
    click.echo("\n".join(report))


@click.command()
@click.argument("submissions", type=click.Path(exists=True, path_type=Path))
@click.option("--lesson", help="Grade a whole lesson, at 1 point an exercise.")
@click.option("--assignment", type=_FILE, help="The assignment.json that `linreg assign` wrote.")
@_OUT
@click.option("--roster", type=_FILE, help="A class list, so that absent students get a row.")
@click.option("--worksheet", type=_FILE, help="Moodle's grading worksheet, to be filled in.")
@click.option("--canvas-column", help="The assignment's name in Canvas. Default: its title.")
@click.option("--workers", type=click.IntRange(1, 256), help="Default: one for each core.")
@click.option(
    "--time-limit",
    type=click.FloatRange(0.1, 3600),
    default=Limits.seconds,
    show_default=True,
    help="Seconds for each cell and each answer.",
)
@click.option(
    "--memory-limit",
    type=click.IntRange(100, 1_000_000),
    default=Limits.megabytes,
    show_default=True,
    help="Megabytes for each notebook.",
)
@click.option("--uncontained", is_flag=True, help="Let students' code do whatever you can.")
def grade(
    submissions: Path,
    lesson: str | None,
    assignment: Path | None,
    out: Path,
    roster: Path | None,
    worksheet: Path | None,
    canvas_column: str | None,
    workers: int | None,
    time_limit: float,
    memory_limit: int,
    uncontained: bool,
) -> None:
    """Grade SUBMISSIONS: a folder or a zip, plain or from Canvas or Moodle.

    Run it again to go on after an interruption, or to carry your edits of grades.csv into the
    feedback and the upload.
    """
    if (lesson is None) == (assignment is None):
        raise click.UsageError("Give either --lesson or --assignment.")
    from linreg_helpers.grading.sandbox.launcher import Sandbox

    private = [path for path in (submissions, out, assignment, roster, worksheet) if path]
    # The sandbox starts first, so that it loads its libraries while we load ours.
    with Sandbox(contained=not uncontained, private=private) as sandbox:
        from linreg_helpers.grading.assignment import read_assignment, whole_lesson
        from linreg_helpers.grading.whole_class import Options, grade_class

        chosen = read_assignment(assignment) if assignment else whole_lesson(str(lesson))
        limits = Limits(time_limit, memory_limit)
        options = Options(limits, workers, roster, worksheet, canvas_column)
        try:
            report = grade_class(submissions, chosen, out, sandbox, options)
        except KeyboardInterrupt:
            click.echo("\nThe marks so far are kept. Run the same command to go on.", err=True)
            raise
    click.echo("\n".join(report))


COMMANDS = [assign, grade]
