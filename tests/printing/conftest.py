from functools import partial

import pytest

from tests.printing.pages import printed


@pytest.fixture
def pdf_of(qapp, tmp_path):
    return partial(printed, tmp_path)
