"""The functions that a classic program calls, by the C header or Pascal unit that declared them."""
