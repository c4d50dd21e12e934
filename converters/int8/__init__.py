"""The steps of `converters.quantisation`."""
