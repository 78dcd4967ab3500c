"""Marking in a browser. It shows what the record says and adds decisions to it, and keeps nothing itself."""
