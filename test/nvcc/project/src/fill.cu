#include "for_each.cuh"
#include "ranks.h"

void fill_keys(int* keys) {
  for_each(kCount, [=] __device__(int index) { keys[index] = key_at(index); });
}
