"""What every chart shares: the Chart, its frame, style and text, common marks, and export."""
