"""What a host does to the club's folder, even while people play."""
