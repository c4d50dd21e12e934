"""Readers that turn files into a `Model` without importing any framework."""
