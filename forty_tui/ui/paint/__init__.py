"""The canvas, and the colours and cards that go on it."""
