"""Reading a grammar, and drawing pairs from it."""
