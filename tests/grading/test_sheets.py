"""An instructor at the command line is never told to pass a Python argument."""

import pandas as pd
import pytest

from linreg_helpers.errors import CourseError
from linreg_helpers.grading.gradebooks import Worksheet
from linreg_helpers.grading.sheets import read_sheet


def test_a_ragged_worksheet(tmp_path):
    path = tmp_path / "sheet.csv"
    path.write_text("Identifier,Full name\nParticipant 1,a\nParticipant 2,b, c\n", encoding="utf-8")
    with pytest.raises(CourseError, match=r"^sheet\.csv: Line 3[^=]*quotation marks[^=]*$"):
        Worksheet(path)


def test_a_workbook_of_several_lists(tmp_path):
    with pd.ExcelWriter(tmp_path / "class.xlsx") as book:
        for term in ("spring", "autumn"):
            pd.DataFrame({"student": ["a"], "id": [1]}).to_excel(book, sheet_name=term)
    with pytest.raises(CourseError, match=r"'spring', 'autumn'[^=]*as a CSV file\.$"):
        read_sheet(tmp_path / "class.xlsx")
