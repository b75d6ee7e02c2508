"""What a run writes: screenshots, GIFs and logs."""
