import numpy as np

from forty_tui.bots.forty import policy
from forty_tui.bots.forty.network import activations, fitted_for, output
from scripts import fit_forty
from tests.bots.forty.test_kernel import throws_at, turns


def test_a_network_learns_what_no_straight_line_fits():
    random = np.random.default_rng(0)
    layers, inputs = fit_forty.new_layers((5, 16, 8, 1), random), random.normal(size=(5, 64))
    wanted, adam = np.sign(inputs[0] * inputs[1]), fit_forty.Adam(layers)
    before = np.mean((output(layers, inputs) - wanted) ** 2)
    for _ in range(400):
        adam.step(inputs, lambda found: found - wanted, 0.01)
    assert np.mean((activations(layers, inputs)[-1] - wanted) ** 2) < before / 2


def share_of_falls_taken(layers):
    taken = []
    for seed in range(0, 12, 2):
        for match, view in turns(seed):
            best = view.choices[output(layers, policy.features(throws_at(match))).argmax()]
            if len({throw.fall for throw in view.choices}) == 2:
                taken.append(best.fall)
            match.play(view.legal_moves[0])
    return np.mean(taken)


def test_a_little_self_play_teaches_the_fall_and_the_shipped_policy_knows_it(monkeypatch):
    monkeypatch.setattr(fit_forty, "TABLES", 1)
    monkeypatch.setattr(fit_forty, "LEARNING_RATE", 0.01)
    *_, networks = fit_forty.fit(2, rounds=25)
    untrained = fit_forty.new_networks(2, np.random.default_rng(2))
    assert share_of_falls_taken(networks.policy) > share_of_falls_taken(untrained.policy) + 0.2
    assert share_of_falls_taken(fitted_for(2).policy) > 0.8
