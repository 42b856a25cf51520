"""Charts of lattices."""
