"""Runs a Python solver, and writes its trace."""
