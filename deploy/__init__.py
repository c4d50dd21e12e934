"""Taking a model further than one run: tuning, bundles and serving."""
