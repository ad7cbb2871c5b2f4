import os

import pytest
from other_phones import missing_for, running


@pytest.fixture(scope="session", params=["WebKit", "Firefox"])
def engine(request):
    if missing := missing_for(request.param):
        reason = f"{request.param} needs {', '.join(missing)}. See docs/browsers.md."
        # scripts/test names those that it installed or found, so that CI can't skip them unseen.
        assert request.param not in os.environ.get("YARDZEE_TEST_ENGINES", ""), reason
        pytest.skip(reason)
    return request.param


@pytest.fixture
def driver(engine, tmp_path):
    (tmp_path / "browser").mkdir()
    with running(engine, tmp_path / "browser") as started:
        yield started
