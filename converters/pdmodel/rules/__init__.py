"""The operators whose 2.x spelling takes more than renaming their arguments."""
