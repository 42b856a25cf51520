"""For a setter: choosing bees, and the levels to print with them."""
