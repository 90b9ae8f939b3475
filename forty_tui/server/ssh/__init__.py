"""The SSH door: who is logging in, and their channel as a link to a terminal."""
