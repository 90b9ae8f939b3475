"""The forms that both interfaces draw."""
