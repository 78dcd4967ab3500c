"""Practice as one web page, with its variants drawn and their verdicts worked out beforehand."""
