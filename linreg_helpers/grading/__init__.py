"""Setting homework, and grading it. docs/grading.md is the reference."""
