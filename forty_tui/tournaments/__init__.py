"""The progressive night and the knockout: who meets whom, and how an evening runs."""
