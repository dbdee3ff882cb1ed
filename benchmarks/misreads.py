"""How often each reader finds the table in a file unaided: python -m benchmarks.misreads

The other readers get UTF-8, may leave every cell as text, and have spaces and empty rows cleared
away for them. Only the column names and the count of rows are judged. Needs the `readers` extra.
"""

import tempfile
import warnings
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import clevercsv
import duckdb
import frictionless
import pandas as pd

import linreg_helpers as lr
from benchmarks.saved_files import Saved, saved_files
from benchmarks.timing import print_table

Reader = Callable[[Path], pd.DataFrame]


def with_frictionless(path: Path) -> pd.DataFrame:
    with frictionless.Resource(path.name, basepath=str(path.parent)) as table:
        names = table.header.labels
        rows = [dict(zip(names, row.cells, strict=False)) for row in table.row_stream]
    return pd.DataFrame(rows, columns=names)


READERS: dict[str, Reader] = {
    "read_table": lr.read_table,
    "DuckDB": lambda path: duckdb.read_csv(str(path), all_varchar=True).df(),
    "Frictionless": with_frictionless,
    "pandas, sep=None": lambda path: pd.read_csv(path, sep=None, engine="python", dtype=str),
    "CleverCSV alone": lambda path: clevercsv.read_dataframe(str(path), dtype=str),
}


def outcome(reader: Reader, saved: Saved, path: Path) -> str:
    path.write_text(saved.text, encoding="utf-8")
    try:
        found = reader(path)
    except Exception:  # each library has errors of its own
        return "refused"
    rows = found.fillna("").map(lambda cell: str(cell).strip()).ne("").any(axis=1).sum()
    names = [str(name).strip() for name in found]
    return "right" if (names, rows) == (list(saved.table), len(saved.table)) else "misread"


def score(name: str, path: Path) -> list[object]:
    results = [(outcome(READERS[name], saved, path), saved.title) for saved in saved_files()]
    counts = Counter(result for result, _ in results)
    from_excel = results.count(("misread", "saved by Excel"))
    return [name, counts["right"], counts["refused"], counts["misread"], from_excel]


def main() -> None:
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        print_table(
            ["Reader", "Right", "Refused", "Misread", "of which a title saved by Excel"],
            (score(name, Path(folder) / "table.csv") for name in READERS),
        )


if __name__ == "__main__":
    main()
