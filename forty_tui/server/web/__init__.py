"""The door for browsers. It alone knows HTTP."""
