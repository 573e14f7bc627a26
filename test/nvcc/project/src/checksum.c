long checksum(const int* items, int count) {
  long new = 0; /* Not a name in C++. */
  for (int i = 0; i < count; ++i) new += (long)i * items[i];
  return new;
}
