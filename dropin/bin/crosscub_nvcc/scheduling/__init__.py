"""Lets the threads of one wave wait for each other. See docs/thread-scheduling.md."""
