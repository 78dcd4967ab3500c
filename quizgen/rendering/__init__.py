"""Document tree -> terminal, Markdown, HTML and PDF."""
