"""The dictionaries that `load_words` knows by name, and enchant, which can only check words."""
