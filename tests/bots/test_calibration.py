import numpy as np
import pytest

from forty_tui.bots.forty_five import calibration
from forty_tui.bots.levels import rate
from scripts.fit_calibration import fit_line
from tests.stacking import forty_five


def test_the_script_finds_the_line_by_which_results_were_drawn():
    random = np.random.default_rng(0)
    odds = random.normal(0, 2, 50_000)
    won = random.random(len(odds)) < 1 / (1 + np.exp(0.3 - 0.7 * odds))
    assert fit_line(1 / (1 + np.exp(-odds)), won) == pytest.approx([0.7, -0.3], abs=0.03)


def test_a_lead_among_five_counts_for_less_and_the_choice_stays(monkeypatch):
    hands = "JS KS 2H 3D 4C", "", "", "", ""
    view = forty_five(*hands, turned="7S", game="twenty-five", scores=(10, 0, 0, 0, 0)).view(0)
    corrected = rate(view, 0, 0.2)
    monkeypatch.setattr(calibration, "lines", dict)
    raw = rate(view, 0, 0.2)
    assert corrected.choice == raw.choice
    assert 0.4 < corrected.chances[raw.choice] < raw.chances[raw.choice] - 0.04
