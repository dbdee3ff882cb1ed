"""Parsing a formula with formulaic, and refusing spellings that would fit another model."""

import re
import unicodedata
from collections.abc import Collection
from typing import Any

from formulaic import Formula, SimpleFormula
from formulaic.errors import FormulaicError
from formulaic.parser.algos import tokenize

from linreg_helpers.stats.errors import DataError, suggestion

_QUOTED = re.compile(r"""`[^`]*`|"[^"]*"|'[^']*'""")
_EXAMPLE = 'Write it like "y ~ x + z", with the outcome on the left.'


def parse(formula: str, names: Collection[str]) -> tuple[Any, Any]:
    """The two sides of a formula about the columns `names`.

    >>> parse("y ~ a * b", ["y", "a", "b"])
    (y, 1 + a + b + a:b)
    """
    _require_backticks(formula, names)
    try:
        tokens = list(tokenize(formula))
        _refuse_arithmetic(tokens)
        _refuse_unspeakable_names(tokens, names)
        parsed: Any = Formula(formula, _context={"__formulaic_variables_available__": list(names)})
    except (FormulaicError, SyntaxError) as error:
        for number in re.findall(r"(?<![\w.])\d\d+\b", _QUOTED.sub(" ", formula)):
            if number in names:
                raise _backticks_error(number) from error
        reason = str(error).splitlines()[0].rstrip(".")
        raise DataError(f"Cannot read the formula {formula!r}: {reason}. {_EXAMPLE}") from error
    left, right = getattr(parsed, "lhs", None), getattr(parsed, "rhs", None)
    if not (isinstance(left, SimpleFormula) and isinstance(right, SimpleFormula)):
        raise DataError(f"The formula {formula!r} needs one ~ and no |. {_EXAMPLE}")
    if len(left) != 1 or len(left[0].factors) != 1 or left[0].degree == 0:
        raise DataError(
            f"The formula {formula!r} needs one outcome on the left of ~. "
            "To calculate one, wrap it in I(), as in I(a + b) ~ x."
        )
    if left[0] in list(right):
        raise DataError(f"The outcome {str(left[0])!r} is on both sides. Remove it from the right.")
    _refuse_idle_subtraction(tokens, names)
    return left, right


def columns_used(side: Any, names: Collection[str]) -> list[str]:
    """The columns that the terms on one side of a formula read, in order of appearance."""
    factors = [factor for term in side for factor in term.factors]
    return list(dict.fromkeys(name for factor in factors for name in columns_in(factor, names)))


def columns_in(factor: Any, names: Collection[str]) -> list[str]:
    """The columns that one factor reads."""
    if factor.eval_method.value == "literal":
        return []
    if factor.eval_method.value == "lookup":
        return [_known(factor.expr, names)]
    # Whatever else an expression names (a function, a misspelling) shows when it is evaluated.
    pattern = r"""`([^`]*)`|Q\(["'](.*?)["']\)|"[^"]*"|'[^']*'|(?<![\w.])(\w+)\b(?!\(|=[^=])"""
    found = [match.groups() for match in re.finditer(pattern, factor.expr)]
    quoted = [_known(name, names) for groups in found for name in groups[:2] if name]
    return [name for groups in found for name in groups if name in quoted or name in names]


def unknown_column_error(name: str, names: Collection[str]) -> DataError:
    if dotted := [known for known in names if known.startswith(f"{name}.")]:
        return _backticks_error(dotted[0])
    return DataError(f"The data have no column {name!r}. {suggestion(name, names)}")


def _known(name: str, names: Collection[str]) -> str:
    if name not in names:
        raise unknown_column_error(name, names)
    return name


def _require_backticks(formula: str, names: Collection[str]) -> None:
    bare = _QUOTED.sub(" ", formula)
    for name in sorted(names, key=len, reverse=True):
        words = re.findall(r"\w+\b(?!\()", name)
        # "a*b" or "log(a)" may be made of other columns, and formulaic reads "a.b" as one name.
        if name not in bare or re.fullmatch(r"[\w.]*", name) or all(w in names for w in words):
            continue
        if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", bare):
            raise _backticks_error(name)


def _backticks_error(name: str) -> DataError:
    cause = "is a number" if name.isdigit() else "is not a single word"
    return DataError(
        f"The column name {name!r} {cause}, so in a formula it goes in backticks: `{name}`."
    )


def _refuse_unspeakable_names(tokens: list[Any], names: Collection[str]) -> None:
    """Inside a function a name becomes Python code, where signs such as ² and µ do not survive."""
    code = " ".join(token.token for token in tokens if token.kind.value == "python")
    for name in names:
        if name in code and unicodedata.normalize("NFKC", name) != name:
            raise DataError(
                f"The column name {name!r} has a sign that cannot be used inside a function of a "
                f'formula. Rename it first, as in data.rename(columns={{{name!r}: "size"}}).'
            )


def _refuse_arithmetic(tokens: list[Any]) -> None:
    """In a formula, operators combine terms. Left alone, x**2 and x*x would both just mean x."""
    texts = [token.token for token in tokens]
    for i, token in enumerate(tokens):
        before, after = "".join(texts[i - 1 : i]), "".join(texts[i + 1 : i + 2])
        if token.kind.value == "python" and "^" in _QUOTED.sub("", token.token):
            raise DataError(
                f"In Python ^ is not a power. Write {token.token.replace('^', '**')} "
                f"instead of {token.token}."
            )
        if token.kind.value != "operator":
            continue
        operator = token.token.rstrip("+-")
        if operator in ("**", "^") and not _closes_a_sum_of_terms(tokens[:i]):
            base = "(...)" if before == ")" else before
            raise DataError(
                f"In a formula, {base}{operator}{after} is not a power. "
                f"Write I({base}**{after or 2}) to get one."
            )
        if operator in ("*", ":") and before == after:
            raise DataError(
                f"In a formula, {before}{operator}{after} is just {before}. "
                f"Write I({before}**2) for its square."
            )
        if operator in ("*", ":") and (before[:1].isdigit() or after[:1].isdigit()):
            raise DataError(
                f"In a formula, {operator} combines terms. To multiply by a number, wrap the "
                "product in I(), as in I(2 * x)."
            )
        if operator == "/":
            a, b = (before, after) if before != ")" and after != "(" else ("a", "b")
            raise DataError(
                f"In a formula, / does not divide. Write I({a} / {b}) for the ratio, "
                f"or {a} + {a}:{b} to nest one term in another."
            )


def _closes_a_sum_of_terms(tokens: list[Any]) -> bool:
    """Whether the tokens end in (a + b + ...), whose power means their interactions."""
    depth, terms = 0, set()
    for token in reversed(tokens):
        depth += {")": 1, "(": -1}.get(token.token, 0)
        if depth == 0:
            break
        if token.token == ".":
            return True
        if token.token == "-":
            return False
        if token.kind.value in ("name", "python"):
            terms.add(token.token)
    return len(terms) > 1


def _refuse_idle_subtraction(tokens: list[Any], names: Collection[str]) -> None:
    """A minus sign removes a term, so x - z with no z to remove was meant as arithmetic."""
    texts = [token.token for token in tokens]
    for i, token in enumerate(tokens[1:], start=1):
        if token.kind.value not in ("name", "python") or not texts[i - 1].endswith("-"):
            continue
        if token.kind.value == "name" and token.token != ".":
            _known(token.token, names)
        has_dot = any("." in t.token and t.kind.value == "operator" for t in tokens) or "." in texts
        if token.token not in texts[:i] and not has_dot:
            raise DataError(
                f"In a formula, - removes a term, and there is no {token.token} to remove. "
                f"For a difference, write it inside I(), as in I(x - {token.token})."
            )
