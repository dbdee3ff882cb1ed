"""What an author is told about a lesson that is only half written."""

import pytest

from linreg_helpers.course.lesson import Lesson
from linreg_helpers.errors import CourseError

SOURCE = '# %% [markdown]\n# # 13 · Draft\n\n# %% [markdown] exercise="unwritten"\n# Do it.\n'


@pytest.mark.parametrize(
    ("topic", "part", "told"),
    [
        ("draft", "question", 'question="'),
        ("draft", "exercises", "linreg_helpers/topics/draft/exercises.py"),
        ("inference", "exercises", "the exercise `unwritten`"),
    ],
)
def test_a_missing_part_is_named(tmp_path, topic, part, told):
    source = tmp_path / f"13_{topic}.py"
    source.write_text(SOURCE, encoding="utf-8")
    with pytest.raises(CourseError, match=told):
        getattr(Lesson(source), part)
