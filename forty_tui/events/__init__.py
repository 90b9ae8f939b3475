"""The progressive night: who meets whom, and the standings."""
