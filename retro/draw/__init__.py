"""What cartridges draw with."""
