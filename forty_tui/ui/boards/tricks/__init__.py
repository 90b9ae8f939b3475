"""What the boards of all the trick games share."""
