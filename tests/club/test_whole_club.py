import pytest

from tests.club import whole_club


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_club_keeps_its_promises(seed):
    whole_club.run(seed, examples=5)
