"""Translates inline PTX into C++, in the preprocessed text of the device code."""
