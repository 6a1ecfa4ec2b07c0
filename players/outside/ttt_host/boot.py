"""Starts the host."""
