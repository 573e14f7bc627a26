#include "device_profiler.hpp"

#include <hipcub/hipcub.hpp>

namespace {

// A histogram call overwrites its counters, so each chunk's are added to the totals.
__global__ void add_counts(const uint64_t* chunk, uint64_t* totals) {
  totals[threadIdx.x] += chunk[threadIdx.x];
}

// One byte value's share of the entropy.
struct EntropyTerm {
  double total;

  HIPCUB_HOST_DEVICE double operator()(uint64_t count) const {
    return count == 0 ? 0 : count / total * log2(total / count);
  }
};

}  // namespace

std::string describe_backend_and_device() {
  int device = 0;
  hipDeviceProp_t properties{};
  check(hipGetDevice(&device));
  check(hipGetDeviceProperties(&properties, device));
#ifdef HIPCUB_ROCPRIM_API
  return std::string("rocPRIM on ") + properties.name;
#else
  return std::string("CUB on ") + properties.name;
#endif
}

// It lies in device memory: the host only takes the addresses of its members.
struct DeviceProfiler::Memory {
  // The chunk starts at index 1, after the last byte of the chunk before.
  uint8_t bytes[1 + kMaxChunkBytes];
  uint8_t deltas[1 + kMaxChunkBytes];
  uint64_t chunk_counts[kByteValues];
  uint64_t byte_counts[kByteValues];
  uint64_t delta_counts[kByteValues];
  uint8_t byte_values[kByteValues];
  uint8_t sorted_bytes[kByteValues];
  uint64_t sorted_counts[kByteValues];
  uint64_t cumulative[kByteValues];
  double entropy;
  double delta_entropy;
};

DeviceProfiler::DeviceProfiler() : device_(allocate<Memory>()) {
  check(hipMemset(device_.get(), 0, sizeof(Memory)));
}

void DeviceProfiler::add(const uint8_t* bytes, size_t size) {
  Memory* const d = device_.get();
  const auto count_values = [&](const uint8_t* samples, uint64_t* totals) {
    storage_.run([&](void* temp, size_t& temp_bytes) {
      return hipcub::DeviceHistogram::HistogramEven(temp, temp_bytes, samples, d->chunk_counts,
                                                    kByteValues + 1, 0, kByteValues, size);
    });
    add_counts<<<1, kByteValues>>>(d->chunk_counts, totals);
    check(hipGetLastError());
  };

  check(hipMemcpy(d->bytes + 1, bytes, size, hipMemcpyHostToDevice));
  storage_.run([&](void* temp, size_t& temp_bytes) {
    return hipcub::DeviceAdjacentDifference::SubtractLeftCopy(temp, temp_bytes, d->bytes, d->deltas,
                                                              1 + size);
  });
  count_values(d->bytes + 1, d->byte_counts);
  count_values(d->deltas + 1, d->delta_counts);
  check(hipMemcpy(d->bytes, bytes + size - 1, 1, hipMemcpyHostToDevice));
  size_ += size;
}

Profile DeviceProfiler::finish() {
  Memory* const d = device_.get();
  Profile profile;
  std::iota(profile.bytes.begin(), profile.bytes.end(), 0);
  check(hipMemcpy(d->byte_values, profile.bytes.data(), kByteValues, hipMemcpyHostToDevice));

  storage_.run([&](void* temp, size_t& temp_bytes) {
    return hipcub::DeviceRadixSort::SortPairsDescending(temp, temp_bytes, d->byte_counts,
                                                        d->sorted_counts, d->byte_values,
                                                        d->sorted_bytes, kByteValues);
  });
  storage_.run([&](void* temp, size_t& temp_bytes) {
    return hipcub::DeviceScan::InclusiveSum(temp, temp_bytes, d->sorted_counts, d->cumulative,
                                            kByteValues);
  });
  const auto find_entropy = [&](const uint64_t* counts, double* entropy) {
    storage_.run([&](void* temp, size_t& temp_bytes) {
      return hipcub::DeviceReduce::TransformReduce(temp, temp_bytes, counts, entropy, kByteValues,
                                                   hipcub::Sum{}, EntropyTerm{double(size_)}, 0.0);
    });
  };
  find_entropy(d->byte_counts, &d->entropy);
  find_entropy(d->delta_counts, &d->delta_entropy);

  const auto download = [](auto& host, const void* device) {
    check(hipMemcpy(&host, device, sizeof host, hipMemcpyDeviceToHost));
  };
  download(profile.bytes, d->sorted_bytes);
  download(profile.counts, d->sorted_counts);
  download(profile.cumulative, d->cumulative);
  download(profile.entropy, &d->entropy);
  download(profile.delta_entropy, &d->delta_entropy);
  return profile;
}
