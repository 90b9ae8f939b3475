"""A terminal's keys and colours."""
