"""The `linreg` command, which reports a user's error as a sentence."""

from typing import Any

import click

from linreg_helpers.course.commands import COMMANDS as COURSE_COMMANDS
from linreg_helpers.errors import CourseError
from linreg_helpers.grading.commands import COMMANDS as GRADING_COMMANDS
from linreg_helpers.stats.errors import DataError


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


@click.group(cls=_Commands, commands=[*GRADING_COMMANDS, *COURSE_COMMANDS])
@click.version_option(package_name="linreg-helpers")
def linreg() -> None:
    """A course on linear regression."""
