"""The plain mode: lines of text, for screen readers, pipes and dumb terminals."""
