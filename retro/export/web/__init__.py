"""Making cartridges into a static folder that any web host can serve."""
