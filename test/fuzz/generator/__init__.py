"""Generates small programs that call the library, builds them and runs them. See scripts/fuzz."""
