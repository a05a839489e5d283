"""A disk that can be made to refuse."""

import errno
import os
from contextlib import contextmanager
from unittest.mock import patch


@contextmanager
def full_disk(error=errno.ENOSPC):
    with patch.object(os, "fsync", side_effect=OSError(error, os.strerror(error))):
        yield
