// DeviceHistogram beside the vendor's histogram. Names read: call/samples/bins/what is special.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "benchmark/comparison.hpp"
#include "benchmark/vendor_histogram.hpp"
#include "hipcub/device/device_histogram.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"

namespace bench {
namespace {

using hipcub::DeviceHistogram;

enum class Spread { kUniform, kConstant, kLogarithmic };

// Samples in [0, upper).
struct MakeSample {
  Spread spread;
  double upper;

  HIPCUB_HOST_DEVICE double operator()(uint32_t bits) const {
    const double uniform = (bits >> 8) * 0x1p-24;  // Exact in a float.
    if (spread == Spread::kConstant) return upper * 0.3;
    if (spread == Spread::kLogarithmic) return upper * exp2(-20 * uniform) * 0.999;
    return floor(upper) > 1 ? floor(upper * (bits * 0x1p-32)) : upper * uniform;
  }
};

struct Layout {
  int rows = 1;
  int padding = 0;  // In samples, after each row.
  int skip = 0;     // In samples, before the first row.
};

struct AsPointer {
  template <class T>
  T* operator()(T* samples) const {
    return samples;
  }
};

struct AsIterator {
  template <class T>
  auto operator()(T* samples) const {
    return hipcub::TransformInputIterator<T, hipcub::CastOp<T>, T*>(samples, {});
  }
};

// A time is worth nothing if the result is wrong. Every case is one that the vendor gets right on
// NVIDIA; on AMD rocPRIM rounds some bin widths, which this then shows.
template <class Counter>
void label_if_different(benchmark::State& state, const DeviceArray<Counter>& ours,
                        const DeviceArray<Counter>& vendor) {
  if (ours.read() != vendor.read()) state.SetLabel("RESULTS DIFFER");
}

class Cases {
 public:
  explicit Cases(int log2_size)
      : size_(1 << log2_size), prefix_("2^" + std::to_string(log2_size) + "/") {}

  template <class Sample, class Counter = unsigned, int Channels = 1, int Active = Channels,
            class Level, class As = AsPointer>
  void even(const std::string& name, int bins, Level upper, Spread spread = Spread::kUniform,
            Layout layout = {}, As as = {}) const {
    add_case(prefix_ + "even/" + name, [=, size = size_](benchmark::State& state) {
      const int width = size / Channels / layout.rows;
      const size_t stride = size_t(width) * Channels + layout.padding;
      const auto data = random_array<Sample>(stride * layout.rows + layout.skip,
                                             MakeSample{spread, double(upper)});
      const auto samples = as(data.get() + layout.skip);
      const DeviceArray<Counter> ours(size_t(Active) * bins);
      const DeviceArray<Counter> theirs(size_t(Active) * bins);
      vendor::array<Counter*, Active> our_counts{};
      vendor::array<Counter*, Active> their_counts{};
      vendor::array<vendor::LevelCount, Active> num_levels{};
      vendor::array<Level, Active> lowers{};
      vendor::array<Level, Active> uppers{};
      for (size_t i = 0; i < Active; ++i) {
        our_counts[i] = ours.get() + i * bins;
        their_counts[i] = theirs.get() + i * bins;
        num_levels[i] = bins + 1;
        uppers[i] = upper;
      }
      const size_t pitch = stride * sizeof(Sample);
      compare(
          state,
          [&](void* temp, size_t& bytes) {
            return DeviceHistogram::MultiHistogramEven<Channels, Active>(
                temp, bytes, samples, our_counts, num_levels, lowers, uppers, width, layout.rows,
                pitch);
          },
          [&](void* temp, size_t& bytes) {
            return vendor::even<Channels, Active>(temp, bytes, samples, their_counts, num_levels,
                                                  lowers, uppers, width, layout.rows, pitch);
          });
      label_if_different(state, ours, theirs);
    });
  }

  // The levels are random, and spread like the samples.
  template <class Sample, class Level = Sample>
  void range(const std::string& name, int bins, double upper,
             Spread spread = Spread::kUniform) const {
    add_case(prefix_ + "range/" + name, [=, size = size_](benchmark::State& state) {
      const MakeSample make{spread, upper};
      const auto samples = random_array<Sample>(size, make);
      std::vector<Level> host_levels(bins + 1);
      for (int i = 0; i <= bins; ++i) host_levels[i] = Level(make(random_bits(~uint64_t(i))));
      std::sort(host_levels.begin(), host_levels.end());
      const DeviceArray<Level> levels(host_levels);
      const DeviceArray<unsigned> ours(bins);
      const DeviceArray<unsigned> theirs(bins);
      compare(
          state,
          [&](void* temp, size_t& bytes) {
            return DeviceHistogram::HistogramRange(temp, bytes, samples.get(), ours.get(), bins + 1,
                                                   levels.get(), size);
          },
          [&](void* temp, size_t& bytes) {
            return vendor::range(temp, bytes, samples.get(), theirs.get(), bins + 1, levels.get(),
                                 size);
          });
      label_if_different(state, ours, theirs);
    });
  }

 private:
  int size_;
  std::string prefix_;
};

void add_cases(const Cases& add) {
  constexpr auto kUniform = Spread::kUniform;
  add.even<uint8_t>("u8/256", 256, 256);
  add.even<uint8_t>("u8/256/constant", 256, 256, Spread::kConstant);
  add.even<uint8_t, unsigned long long>("u8/256/64-bit counters", 256, 256);
  add.even<uint8_t>("u8/256/misaligned", 256, 256, kUniform, {1, 0, 3});
  add.even<uint8_t>("u8/256/odd pitch", 256, 256, kUniform, {256, 7, 0});
  add.even<uint8_t>("u8/256/iterator", 256, 256, kUniform, {}, AsIterator{});
  add.even<uint8_t, unsigned, 3>("u8/256/RGB", 256, 256);
  add.even<uint8_t, unsigned, 4, 3>("u8/256/RGBA", 256, 256);
  add.even<uint8_t, unsigned, 4, 3>("u8/256/RGBA misaligned", 256, 256, kUniform, {1, 0, 1});
  add.even<uint16_t>("u16/256", 256, 65536);
  add.even<uint16_t>("u16/65536", 65536, 65536);

  constexpr int kUpper = 1 << 30;
  add.even<int>("i32/256/width 1", 256, 256);
  for (const int bins : {256, 2048, 4096, 8192, 16384, 32768, 50'000, 150'000, 1'000'000}) {
    add.even<int>("i32/" + std::to_string(bins), bins, kUpper);
  }
  for (const int bins : {2048, 50'000, 1'000'000}) {
    add.even<int>("i32/" + std::to_string(bins) + "/constant", bins, kUpper, Spread::kConstant);
    add.even<int>("i32/" + std::to_string(bins) + "/skewed", bins, kUpper, Spread::kLogarithmic);
  }
  add.even<int64_t>("i64/256", 256, int64_t{1} << 40);

  add.even<__half>("f16/256", 256, __half(1.0F));
  for (const int bins : {256, 2048, 50'000})
    add.even<float>("f32/" + std::to_string(bins), bins, 1.0F);
  add.even<float>("f32/256/iterator", 256, 1.0F, kUniform, {}, AsIterator{});
  add.even<float, unsigned, 4, 3>("f32/256/RGBA", 256, 1.0F);
  add.even<double>("f64/256", 256, 1.0);

  for (const int bins : {4, 256, 2048, 16384, 1'000'000}) {
    add.range<float>("f32/" + std::to_string(bins), bins, 1);
  }
  add.range<float>("f32/256/logarithmic", 256, 1, Spread::kLogarithmic);
  add.range<int>("i32/256", 256, kUpper);
  add.range<uint8_t, int>("u8/16", 16, 256);
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  for (const int log2_size : {28, 16}) bench::add_cases(bench::Cases(log2_size));
  benchmark::RunSpecifiedBenchmarks();
}
