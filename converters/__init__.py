"""Exporters and converters, and the routes from a model to a runtime that needs one."""
