"""Characters in cells, on the text screen or on a graphics screen, as DOS and the BIOS wrote them."""
