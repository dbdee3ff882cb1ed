"""`python -m linreg_helpers` is the `linreg` command."""

from linreg_helpers.cli import linreg

if __name__ == "__main__":
    linreg(prog_name="linreg")
