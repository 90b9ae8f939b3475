"""The screens of a progressive night or a knockout."""
