"""The error that a command reports as a sentence rather than a traceback."""


class CourseError(ValueError):
    """Something that the user can put right. The message names the cause and the remedy."""
