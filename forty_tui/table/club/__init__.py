"""Many players on one server: who they are, their lobby and their shared tables."""
