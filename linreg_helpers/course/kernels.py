"""The one kernel that course notebooks run on."""

from jupyter_client.kernelspec import KernelSpecManager
from traitlets import default


class CourseKernels(KernelSpecManager):
    """Sees no registered kernel, so "python3" is always the Python that has the course."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []
