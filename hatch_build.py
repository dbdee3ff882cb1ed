"""Put the data and notebooks into a wheel. An editable install reads them from the checkout."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleCourse(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            for folder in ("data", "lessons", "solutions"):
                build_data["force_include"][folder] = f"linreg_helpers/bundled/{folder}"
