"""The key and the events -> grades and review items. Nothing here reads a file or a clock."""
