"""The club room: named players, matches, the knockout and practice."""
