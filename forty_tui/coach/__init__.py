"""What is built on the expert: hints, reviews and the arena."""
