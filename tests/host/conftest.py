from contextlib import closing

import pytest

from yardzee.host.host import Host
from yardzee.store.store import Store


@pytest.fixture
def host(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield Host(store)
