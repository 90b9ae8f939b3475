"""What a server adds: its people, their folders, and tables that they share."""
