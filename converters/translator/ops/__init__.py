"""One module for each family of operators. `registry.forms` imports them all."""
