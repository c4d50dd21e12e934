"""Sessions on supervised runtimes: input validation, diagnosis and measurement."""
