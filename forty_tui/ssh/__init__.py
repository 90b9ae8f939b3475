"""The SSH server: one process, and one app for each connection."""
