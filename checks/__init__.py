"""Checks of hosts and results. They return findings and print nothing."""
