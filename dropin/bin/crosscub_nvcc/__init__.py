"""The parts of crosscub-nvcc."""
