"""What every trick game shares: the ranks, following, and the play of five tricks."""
