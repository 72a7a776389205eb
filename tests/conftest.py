from contextlib import contextmanager
from traceback import extract_tb

import pytest


@pytest.fixture
def our_error():
    """Allows a ValueError that our code raised on purpose, and no other exception."""

    @contextmanager
    def allowed():
        try:
            yield
        except ValueError as error:
            cause = error
            while type(cause.__context__) is ValueError and str(cause.__context__) in str(cause):
                cause = cause.__context__  # which was only given a file's name
            if not extract_tb(cause.__traceback__)[-1].line.startswith("raise"):
                raise

    return allowed
