"""The screens of a progressive night."""
