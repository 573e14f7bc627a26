// The emulator's speed: rocPRIM's radix sort of 2^21 keys beside std::sort of the same keys.
// Run it with scripts/try. The two take turns, and the median counts.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <rocprim/device/device_radix_sort.hpp>
#include <vector>

namespace {

void check(hipError_t error) {
  if (error == hipSuccess) return;
  std::fprintf(stderr, "%s\n", hipGetErrorString(error));
  std::exit(1);
}

template <class Work>
double seconds_of(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> times) {
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
  std::vector<unsigned> keys(1 << 21);
  std::generate(keys.begin(), keys.end(),
                std::mt19937());  // NOLINT(bugprone-random-generator-seed)
  const std::size_t bytes = keys.size() * sizeof(unsigned);
  unsigned* in = nullptr;
  unsigned* out = nullptr;
  void* storage = nullptr;
  std::size_t storage_bytes = 0;
  const auto sort = [&] {
    check(rocprim::radix_sort_keys(storage, storage_bytes, in, out, keys.size()));
  };
  check(hipMalloc(&in, bytes));
  check(hipMalloc(&out, bytes));
  check(hipMemcpy(in, keys.data(), bytes, hipMemcpyHostToDevice));
  sort();
  check(hipMalloc(&storage, storage_bytes));

  std::vector<double> on_host;
  std::vector<double> emulated;
  std::vector<unsigned> expected;
  for (int turn = 0; turn < 7; ++turn) {
    expected = keys;
    on_host.push_back(seconds_of([&] { std::sort(expected.begin(), expected.end()); }));
    emulated.push_back(seconds_of([&] {
      sort();
      check(hipDeviceSynchronize());
    }));
  }
  check(hipMemcpy(keys.data(), out, bytes, hipMemcpyDeviceToHost));
  if (keys != expected) {
    std::fprintf(stderr, "the two sorts differ\n");
    return 1;
  }
  std::printf("std::sort %.3f s, emulated %.3f s: %.2f times as long\n", median(on_host),
              median(emulated), median(emulated) / median(on_host));
}
