"""Open JupyterLab on a folder, reachable from this computer alone."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyterlab.labapp import LabApp

from linreg_helpers.course.kernels import CourseKernels


def open_jupyterlab(folder: Path, page: str, *, browser: bool, port: int | None) -> None:
    """Serve until interrupted. These settings outrank any Jupyter configuration of the user's."""
    settings = {
        "ServerApp.root_dir": folder.resolve(),
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.open_browser": browser,
        "LabApp.open_browser": browser,
        "ServerApp.allow_root": True,
        "MappingKernelManager.transport_encryption": "auto",
        "ServerApp.kernel_spec_manager_class": f"{CourseKernels.__module__}.CourseKernels",
        "LabApp.default_url": f"/lab/tree/{quote(page)}",
        "LabApp.extension_manager": "readonly",
        # The server runs in this process, so the token appears in no command line.
        "IdentityProvider.token": os.environ.get("JUPYTER_TOKEN") or f"t{secrets.token_hex(24)}",
    }
    if port is not None:
        settings |= {"ServerApp.port": port, "ServerApp.port_retries": 0}
    server = LabApp.initialize_server([f"--{name}={value}" for name, value in settings.items()])
    # Jupyter prints a token only if it thinks it made it, and the learner may need the address.
    server.identity_provider.token_generated = True
    server.web_app.settings["page_config_hook"] = _without_news_prompt
    server.start()


def _without_news_prompt(_: object, page: dict[str, Any]) -> dict[str, Any]:
    announcements = "@jupyterlab/apputils-extension:announcements"
    return page | {"disabledExtensions": [*page.get("disabledExtensions", []), announcements]}
