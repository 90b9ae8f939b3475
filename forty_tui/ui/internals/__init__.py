"""All that relies on the private names of Textual. Check it at each upgrade."""
