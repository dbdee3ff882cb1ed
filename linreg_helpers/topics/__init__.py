"""One package per lesson, holding its explorers, figures, exercises, predictions and practice."""
