#include "benchmark/support/comparison.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <deque>
#include <exception>
#include <iostream>
#include <map>
#include <memory>
#include <type_traits>
#include <utility>

#include "hipcub/hipcub_version.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include <rocprim/rocprim_version.hpp>
#else
#include <cub/version.cuh>
#endif

namespace bench {
namespace {

bool any_case_failed = false;
hipStream_t captured_stream = nullptr;

void fail(benchmark::State& state, const char* reason) {
  any_case_failed = true;
  state.SkipWithError(reason);
}

// The blocks of device memory that no array uses, by size. They are kept because allocating
// gigabytes for each case is slow.
std::multimap<size_t, void*> spare_blocks;

// A block's size and address.
std::pair<size_t, void*> take_block(size_t bytes) {
  const auto fit = spare_blocks.lower_bound(bytes);
  if (fit != spare_blocks.end() && fit->first <= 2 * bytes) {
    const std::pair<size_t, void*> block = *fit;
    spare_blocks.erase(fit);
    return block;
  }
  // The spare blocks leave a quarter of the memory to the runtime, and to calls that allocate.
  size_t available = 0;
  size_t total = 0;
  check(hipMemGetInfo(&available, &total));
  if (available < bytes + total / 4) {
    for (const auto& block : std::exchange(spare_blocks, {})) check(hipFree(block.second));
  }
  void* memory = nullptr;
  check(hipMalloc(&memory, bytes));
  return {bytes, memory};
}

template <class Word>
__global__ void find_difference(const Word* first, const Word* second, size_t words, int* found) {
  const size_t threads = size_t{gridDim.x} * blockDim.x;
  for (size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < words; i += threads) {
    if (first[i] != second[i]) *found = 1;
  }
}

// Sets `found` if the arrays differ in the words from `begin` up to `end`.
template <class Word>
void compare_words(const void* first, const void* second, size_t begin, size_t end, int* found) {
  const auto blocks = unsigned(std::min<size_t>((end - begin) / 1024 + 1, 1 << 16));
  find_difference<<<blocks, 256>>>(static_cast<const Word*>(first) + begin,
                                   static_cast<const Word*>(second) + begin, end - begin, found);
  check(hipGetLastError());
}

enum class Launch : uint8_t { kDirect, kInGraph };

// A graph repeats the call, so that the graph's own launch is a small part of the time.
constexpr int kCallsInGraph = 10;

using Graph = std::shared_ptr<std::remove_pointer_t<hipGraphExec_t>>;

Graph capture(const Call& call, void* temp, size_t bytes) {
  // The stream is a blocking one, so a call that uses the default stream fails the capture.
  check(hipStreamCreate(&captured_stream));
  hipError_t error = hipStreamBeginCapture(captured_stream, hipStreamCaptureModeGlobal);
  for (int i = 0; i < kCallsInGraph && error == hipSuccess; ++i) error = call(temp, bytes);
  hipGraph_t graph = nullptr;
  const hipError_t end_error = hipStreamEndCapture(captured_stream, &graph);
  check(hipStreamDestroy(std::exchange(captured_stream, nullptr)));
  check(error);
  check(end_error);

  hipGraphExec_t executable = nullptr;
  check(hipGraphInstantiateWithFlags(&executable, graph, 0));
  check(hipGraphDestroy(graph));
  return {executable,
          [](hipGraphExec_t unused) { static_cast<void>(hipGraphExecDestroy(unused)); }};
}

// A call with its temporary storage.
class TimedCall {
 public:
  explicit TimedCall(const Call& call, Launch launch = Launch::kDirect)
      : call_(call), bytes_(query(call)), storage_(bytes_) {
    if (launch == Launch::kInGraph) graph_ = capture(call, storage_.get(), bytes_);
    check(hipEventCreate(&start_));
    check(hipEventCreate(&stop_));
  }
  TimedCall(const TimedCall&) = delete;
  TimedCall& operator=(const TimedCall&) = delete;
  ~TimedCall() {
    static_cast<void>(hipEventDestroy(start_));
    static_cast<void>(hipEventDestroy(stop_));
  }

  void run() {
    check(graph_ ? hipGraphLaunch(graph_.get(), nullptr) : call_(storage_.get(), bytes_));
  }

  // Starts on an idle device, so the time includes the host's work up to the first launch.
  void measure() {
    check(hipDeviceSynchronize());
    check(hipEventRecord(start_));
    run();
    check(hipEventRecord(stop_));
    check(hipEventSynchronize(stop_));
    float milliseconds = 0;
    check(hipEventElapsedTime(&milliseconds, start_, stop_));
    microseconds_.push_back(1e3 * milliseconds);
    total_microseconds_ += microseconds_.back();
  }

  // The first run also loads the kernels, so it counts only if it is long enough to hide that.
  void warm_up() {
    measure();
    if (total_microseconds_ > kLongMicroseconds) return;
    microseconds_.clear();
    total_microseconds_ = 0;
  }

  // Short calls are noisy and cheap to repeat; long ones are neither.
  bool has_enough() const {
    if (total_microseconds_ > kLongMicroseconds) return true;
    return microseconds_.size() >= 301 || (microseconds_.size() >= 3 && total_microseconds_ > 1e4);
  }

  double median_microseconds() {
    std::sort(microseconds_.begin(), microseconds_.end());
    return microseconds_[microseconds_.size() / 2] / (graph_ ? kCallsInGraph : 1);
  }

  size_t storage_bytes() const { return bytes_; }

 private:
  static constexpr double kLongMicroseconds = 3e5;

  static size_t query(const Call& call) {
    size_t bytes = 0;
    check(call(nullptr, bytes));
    return std::max<size_t>(bytes, 1);
  }

  Call call_;
  size_t bytes_;
  DeviceArray<char> storage_;
  Graph graph_;
  hipEvent_t start_ = nullptr;
  hipEvent_t stop_ = nullptr;
  std::vector<double> microseconds_;
  double total_microseconds_ = 0;
};

// What a large copy reads and writes in a microsecond.
double copy_bytes_per_microsecond() {
  static const double rate = [] {
    const auto from = generate<uint64_t>(size_t{1} << 27);
    const DeviceArray<uint64_t> to(from.size());
    TimedCall copy([&](void* temp, size_t&) {
      if (temp == nullptr) return hipSuccess;
      return hipMemcpyAsync(to.get(), from.get(), to.bytes(), hipMemcpyDeviceToDevice, nullptr);
    });
    for (int i = 0; i < 51; ++i) copy.measure();
    return 2.0 * double(to.bytes()) / copy.median_microseconds();
  }();
  return rate;
}

// Leaves the cache with nothing of a case's, and nothing to write back.
void flush_cache() {
  static const DeviceArray<char> filler(size_t{256} << 20);
  same_bytes(filler.get(), filler.get() + filler.size() / 2, filler.size() / 2);
}

void compare(benchmark::State& state, const Comparison& comparison, Launch launch) {
  const double copy_rate = copy_bytes_per_microsecond();
  const auto restore_input = [&] {
    if (!comparison.restore_input) return;
    comparison.restore_input();
    // Unless all of it stays in the cache, the side that was restored last would gain.
    if (comparison.traffic_bytes > size_t{1} << 20) flush_cache();
  };
  std::deque<TimedCall> calls;
  calls.emplace_back(comparison.ours, launch);
  for (const Call& call : comparison.vendors) calls.emplace_back(call, launch);

  restore_input();
  for (TimedCall& call : calls) call.warm_up();
  if (!comparison.results_agree()) return fail(state, "the results differ");

  // The calls take turns, so that all see the same state of the GPU.
  while (state.KeepRunning()) {
    while (!std::all_of(calls.begin(), calls.end(), std::mem_fn(&TimedCall::has_enough))) {
      for (TimedCall& call : calls) {
        if (call.has_enough()) continue;
        restore_input();
        call.measure();
      }
    }
    state.SetIterationTime(calls.front().median_microseconds() / 1e6);
  }

  TimedCall& ours = calls.front();
  TimedCall* vendor = &calls[1];
  for (size_t i = 2; i < calls.size(); ++i) {
    if (calls[i].median_microseconds() < vendor->median_microseconds()) vendor = &calls[i];
  }
  state.counters["ours_us"] = ours.median_microseconds();
  state.counters["vendor_us"] = vendor->median_microseconds();
  state.counters["limit_us"] = double(comparison.traffic_bytes) / copy_rate;
  state.counters["ours_temp"] = double(ours.storage_bytes());
  state.counters["vendor_temp"] = double(vendor->storage_bytes());
}

// Both vendors number their libraries in this way.
std::string dotted(int version) {
  return std::to_string(version / 100'000) + "." + std::to_string(version / 100 % 1000) + "." +
         std::to_string(version % 100);
}

void describe_machine() {
  int device = 0;
  hipDeviceProp_t properties{};
  check(hipGetDevice(&device));
  check(hipGetDeviceProperties(&properties, device));
  const auto add = benchmark::AddCustomContext;
  add("device", properties.name);
#ifdef HIPCUB_ROCPRIM_API
  add("toolkit",
      "ROCm " + std::to_string(HIP_VERSION_MAJOR) + "." + std::to_string(HIP_VERSION_MINOR));
  add("vendor", "rocPRIM");
  add("vendor_version", dotted(ROCPRIM_VERSION));
#else
  add("toolkit", "CUDA " + std::to_string(CUDART_VERSION / 1000) + "." +
                     std::to_string(CUDART_VERSION % 1000 / 10));
  add("vendor", "CUB");
  add("vendor_version", dotted(CUB_VERSION));
#endif
#ifdef BENCH_AMD_HIPCUB
  add("hipcub_version", dotted(HIPCUB_VERSION));
#endif
  add("copy_gb_per_s", std::to_string(int(copy_bytes_per_microsecond() / 1e3)));
}

void register_case(const std::string& name, const Case& body, const std::vector<int>& sizes,
                   Launch launch) {
  for (const int size : sizes) {
    const auto run = [=](benchmark::State& state) {
      try {
        body(1 << size, [&](const Comparison& comparison) { compare(state, comparison, launch); });
      } catch (const std::exception& error) {
        fail(state, error.what());
        static_cast<void>(hipGetLastError());  // The next case may still fit in memory.
      }
    };
    benchmark::RegisterBenchmark((name + "/2^" + std::to_string(size)).c_str(), run)
        ->UseManualTime()
        ->Iterations(1)
        ->Unit(benchmark::kMicrosecond);
  }
}

}  // namespace

std::shared_ptr<void> allocate(size_t bytes) {
  const auto block = take_block(bytes);
  return {block.second, [block](void*) { spare_blocks.insert(block); }};
}

bool same_bytes(const void* first, const void* second, size_t bytes) {
  using Word = uint64_t;
  const auto addresses = reinterpret_cast<uintptr_t>(first) | reinterpret_cast<uintptr_t>(second);
  const size_t words = addresses % sizeof(Word) == 0 ? bytes / sizeof(Word) : 0;
  const DeviceArray<int> found(1);
  compare_words<Word>(first, second, 0, words, found.get());
  compare_words<char>(first, second, words * sizeof(Word), bytes, found.get());
  return found.read()[0] == 0;
}

hipStream_t current_stream() { return captured_stream; }

void add_case(const std::string& name, const Case& body, const std::vector<int>& sizes) {
  register_case(name, body, sizes, Launch::kDirect);
}

void add_graph_case(const std::string& name, const Case& body, const std::vector<int>& sizes) {
  register_case(name + ", in a graph", body, sizes, Launch::kInGraph);
}

}  // namespace bench

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  bench::describe_machine();
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return bench::any_case_failed ? 1 : 0;
} catch (const std::exception& error) {
  std::cerr << "crosscub_benchmark: " << error.what() << '\n';
  return 2;
}
