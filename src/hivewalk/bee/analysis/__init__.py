"""Statistics of a survey, and comparisons of surveys."""
