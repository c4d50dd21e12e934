"""The value types and errors that every other package shares."""

VERSION = "0.1.0"
