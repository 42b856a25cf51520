"""What every chart shares: the Chart, its style, common marks, and export."""
