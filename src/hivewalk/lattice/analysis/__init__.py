"""What a board is measured against: other dictionaries, and random letters."""
