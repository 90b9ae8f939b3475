"""The rules in words: Markdown for each language, with the engine's tables and worked examples."""
