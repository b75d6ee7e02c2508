"""What is kept from one run to the next, a module to a file."""
