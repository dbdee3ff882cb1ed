"""Reading an instructor's spreadsheet, with remedies that can be carried out in it."""

import re
from pathlib import Path

import pandas as pd

from linreg_helpers.datasets.tables import read_table
from linreg_helpers.errors import CourseError
from linreg_helpers.stats.errors import DataError


def read_sheet(path: Path) -> pd.DataFrame:
    """Every cell as it is written."""
    try:
        return read_table(path, as_text=True)
    except DataError as error:
        # The reader's remedies are Python arguments, which the command line cannot give.
        cause, *remedy = re.split(r"\. (?=Pass |Mend |Choose )", str(error), maxsplit=1)
        if not remedy:
            raise
        if remedy[0].startswith("Choose "):
            raise CourseError(f"{cause}. Save the one that you need as a CSV file.") from error
        raise CourseError(
            f"{cause}. Put the headings on the first line, as many cells on every other, and "
            "quotation marks round a name that holds a comma."
        ) from error
