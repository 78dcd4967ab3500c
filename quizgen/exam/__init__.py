"""The exam folder: its key, its journal, what comes in and what goes out. Nothing else writes in it."""
