"""PDF, through Typst. The templates are fixed; all that users wrote reaches them as JSON data."""
