"""Feedback, item analysis and the class report."""
