"""The one error that the library raises about a user's data."""


class DataError(ValueError):
    """Data that cannot be read or fitted. The message names the cause and the remedy."""
