"""A model's summary table, as text and as HTML."""

from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

import pandas as pd

from linreg_helpers.stats.errors import counted
from linreg_helpers.stats.hypotheses import p_text

if TYPE_CHECKING:
    from linreg_helpers.stats.model import LinearModel


@dataclass(frozen=True, repr=False, eq=False)
class Summary:
    """Shows itself in a notebook or a terminal. `table` holds the unrounded numbers."""

    title: str
    table: pd.DataFrame
    notes: list[str]

    def _cells(self) -> list[list[str]]:
        formats = [_figure, _figure, _t_text, p_text, _figure, _figure]
        body = [
            [str(term), *(show(value) for show, value in zip(formats, values, strict=True))]
            for term, *values in self.table.itertuples()
        ]
        return [["term", *self.table.columns], *body]

    def __repr__(self) -> str:
        cells = self._cells()
        first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
        header, *body = (
            "  ".join([term.ljust(first), *map(str.rjust, values, widths)])
            for term, *values in cells
        )
        rule = "-" * len(header)
        return "\n".join([self.title, "", header, rule, *body, rule, *self.notes])

    def _repr_html_(self) -> str:
        header, *body = ([escape(cell) for cell in row] for row in self._cells())
        left, right = 'style="text-align:left"', 'style="text-align:right"'
        head = "".join(
            f'<th scope="col" {right if j else left}>{name}</th>' for j, name in enumerate(header)
        )
        rows = "".join(
            f'<tr><th scope="row" {left}>{term}</th>'
            + "".join(f"<td {right}>{value}</td>" for value in values)
            + "</tr>"
            for term, *values in body
        )
        # The classes keep MathJax from reading a $ in a column's name as mathematics.
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<p><strong>{escape(self.title)}</strong></p>"
            '<table style="font-variant-numeric:tabular-nums;margin-left:0">'
            f"<thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"
            f"<p>{'<br>'.join(map(escape, self.notes))}</p></div>"
        )


def summarise(model: "LinearModel", level: float) -> Summary:
    interval = model.conf_int(level).add_suffix(f" {100 * level:g}%")
    columns = [model.coefficients, model.standard_errors, model.t_values, model.p_values, interval]
    title = (
        f"Least-squares fit of {model.outcome}: "
        f"{counted(model.n, 'row')}, {counted(model.p, 'coefficient')}"
    )
    return Summary(title, pd.concat(columns, axis=1), _notes(model))


def _notes(model: "LinearModel") -> list[str]:
    # Plain ASCII, which every terminal and every text file can take.
    r_squared = "R-squared" if model.has_constant else "Uncentred R-squared (no intercept)"
    notes = [
        f"Residual SD {_figure(model.sigma)} on {counted(model.df_residual, 'degree')} of freedom",
        f"{r_squared} {model.r_squared:.4f}, adjusted {model.adjusted_r_squared:z.4f}",
    ]
    if model.p > model.has_constant and model.df_residual:
        notes.append(f"Overall {model.f_test()}")
    if model.error_kind != "classical":
        notes.append(f"Standard errors, tests and intervals are robust ({model.error_kind}).")
    if model.n_dropped:
        notes.append(f"Left out for missing values: {counted(model.n_dropped, 'row')}.")
    if model.df_residual == 0:
        notes.append("There are as many coefficients as rows, so the noise cannot be estimated.")
    elif model.rss == 0:
        notes.append("The fit is perfect, so the tests and intervals say nothing about noise.")
    return notes


def _figure(value: float) -> str:
    """Four significant digits, with whole numbers below a billion written out."""
    return f"{value:.0f}" if 999.95 <= abs(value) < 1e9 else f"{value:z#.4g}"


def _t_text(t: float) -> str:
    return f"{t:z.2f}" if abs(t) < 1e6 else f"{t:.2e}"
