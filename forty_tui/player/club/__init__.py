"""What a player can do on a server."""
