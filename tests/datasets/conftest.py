import pytest

import linreg_helpers as lr


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file, and read it back as a dict of lists with None for a gap."""

    def save_and_read(content, **arguments):
        path = tmp_path / "my file.csv"
        path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
        table = lr.read_table(path, **arguments)
        return table.astype(object).where(table.notna(), None).to_dict("list")

    return save_and_read
