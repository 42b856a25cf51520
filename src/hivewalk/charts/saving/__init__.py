"""Saving: `export` turns a chart or a reader's figure into `pictures`, and `files` writes them and `tables` safely."""
