"""The pages that both interfaces draw."""
