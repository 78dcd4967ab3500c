"""Figures, as SVG and in characters."""
