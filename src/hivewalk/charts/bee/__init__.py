"""Charts of Spelling Bees."""
