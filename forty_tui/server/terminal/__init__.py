"""The app on a terminal at the far end of any link. Nothing here knows SSH."""
