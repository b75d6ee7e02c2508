import pytest

from tests.net.simulation import Network


@pytest.fixture
def network(tmp_path):
    network = Network(tmp_path, delay=0.05)
    yield network
    network.close()
