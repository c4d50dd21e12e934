"""One workflow for each command: it takes plain arguments and returns a report."""
