#include "chunk_processor.hpp"

#include <hipcub/device/device_histogram.hpp>
#include <hipcub/device/device_reduce.hpp>
#include <hipcub/device/device_scan.hpp>

namespace {

template <class T>
T download(const void* from) {
  T value{};
  check(hipMemcpy(&value, from, sizeof value, hipMemcpyDeviceToHost));
  return value;
}

}  // namespace

void choose_device(int rank_on_node) {
  int devices = 0;
  check(hipGetDeviceCount(&devices));
  check(devices == 0 ? hipErrorNoDevice : hipSetDevice(rank_on_node % devices));
}

std::string describe_device() {
  int device = 0;
  hipDeviceProp_t properties{};
  check(hipGetDevice(&device));
  check(hipGetDeviceProperties(&properties, device));
  return "device " + std::to_string(device) + " (" + properties.name + ")";
}

// It lies in device memory: the host only takes the addresses of its members.
struct ChunkProcessor::Memory {
  uint8_t bytes[kMaxChunkBytes];
  uint64_t sums[kMaxChunkBytes];
  uint64_t counts[kByteValues];
  uint64_t checksum;
};

ChunkProcessor::ChunkProcessor() : device_(allocate<Memory>()) {}

Histogram ChunkProcessor::count(const std::vector<uint8_t>& chunk) {
  Memory* const d = device_.get();
  check(hipMemcpy(d->bytes, chunk.data(), chunk.size(), hipMemcpyHostToDevice));
  storage_.run([&](void* temp, size_t& temp_bytes) {
    return hipcub::DeviceHistogram::HistogramEven(temp, temp_bytes, d->bytes, d->counts,
                                                  kByteValues + 1, 0, kByteValues, chunk.size());
  });
  return download<Histogram>(d->counts);
}

ChunkProcessor::Scanned ChunkProcessor::scan(const std::vector<uint8_t>& chunk, uint64_t carry) {
  Memory* const d = device_.get();
  check(hipMemcpy(d->bytes, chunk.data(), chunk.size(), hipMemcpyHostToDevice));
  storage_.run([&](void* temp, size_t& temp_bytes) {
    return hipcub::DeviceScan::InclusiveScanInit(temp, temp_bytes, d->bytes, d->sums, hipcub::Sum{},
                                                 carry, chunk.size());
  });
  storage_.run([&](void* temp, size_t& temp_bytes) {
    return hipcub::DeviceReduce::Sum(temp, temp_bytes, d->sums, &d->checksum, chunk.size());
  });
  return {download<uint64_t>(d->sums + chunk.size() - 1), download<uint64_t>(&d->checksum)};
}

void ChunkProcessor::download_sums(std::vector<uint64_t>& sums) const {
  check(hipMemcpy(sums.data(), device_->sums, sums.size() * sizeof sums[0], hipMemcpyDeviceToHost));
}
