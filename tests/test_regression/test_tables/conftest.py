import pytest

from regression import read_csv


@pytest.fixture
def read(tmp_path):
    """Saves the text as a file, and reads it."""

    def table(text, saved_as="utf-8", **options):
        (tmp_path / "data.csv").write_bytes(text.encode(saved_as))
        return read_csv(tmp_path / "data.csv", **options)

    return table
