// Host code, which the host's compiler can build.
#include <cstdio>

int sum_on_gpu();

int main() { std::printf("sum %d\n", sum_on_gpu()); }
