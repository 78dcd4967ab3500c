"""Packages for learning management systems: a module for each."""
