"""Exercises, predictions and practice problems, and the record of a learner's progress."""

from linreg_helpers.checking.choice_exercise import ChoiceExercise, Option
from linreg_helpers.checking.exercise import Exercise, Mistake
from linreg_helpers.checking.function_exercise import FunctionExercise
from linreg_helpers.checking.number_exercise import NumberExercise
from linreg_helpers.checking.prediction import Prediction
from linreg_helpers.checking.problem import Problem

__all__ = [
    "ChoiceExercise",
    "Exercise",
    "FunctionExercise",
    "Mistake",
    "NumberExercise",
    "Option",
    "Prediction",
    "Problem",
]
