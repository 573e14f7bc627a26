// DeviceHistogram beside the vendor's histogram. Names read: call/samples/bins/what is special.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "benchmark/support/comparison.hpp"
#include "benchmark/vendor/histogram.hpp"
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

  HIPCUB_HOST_DEVICE double operator()(uint64_t index) const {
    const auto bits = uint32_t(random_bits(index));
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

template <class Sample, class Counter = unsigned, int Channels = 1, int Active = Channels,
          class Level, class As = AsPointer>
void even(const std::string& name, int bins, Level upper, Spread spread = Spread::kUniform,
          Layout layout = {}, As as = {}) {
  const auto body = [=](int size, const Compare& compare) {
    const int width = size / Channels / layout.rows;
    const size_t stride = size_t(width) * Channels + layout.padding;
    const auto data =
        generate<Sample>(stride * layout.rows + layout.skip, MakeSample{spread, double(upper)});
    const auto samples = as(data.get() + layout.skip);
    const Outputs<Counter> counts(size_t(Active) * bins);
    vendor::array<Counter*, Active> our_counts{};
    vendor::array<Counter*, Active> their_counts{};
    vendor::array<vendor::LevelCount, Active> num_levels{};
    vendor::array<int, Active> our_num_levels{};
    vendor::array<Level, Active> lowers{};
    vendor::array<Level, Active> uppers{};
    for (size_t i = 0; i < Active; ++i) {
      our_counts[i] = counts.ours.get() + i * bins;
      their_counts[i] = counts.theirs.get() + i * bins;
      num_levels[i] = our_num_levels[i] = bins + 1;
      uppers[i] = upper;
    }
    const size_t pitch = stride * sizeof(Sample);
    compare(
        {data.bytes() + counts.ours.bytes(),
         BENCH_CALL(DeviceHistogram::MultiHistogramEven<Channels, Active>(
             temp, bytes, samples, our_counts.data(), our_num_levels.data(), lowers.data(),
             uppers.data(), width, layout.rows, pitch)),
         {BENCH_CALL(vendor::even<Channels, Active>(temp, bytes, samples, their_counts, num_levels,
                                                    lowers, uppers, width, layout.rows, pitch))},
         [&] { return counts.agree(); }});
  };
  add_case("histogram even/" + name, body, {kLarge, kMedium, kSmall});
}

// The levels are random, and spread like the samples.
template <class Sample, class Level = Sample>
void range(const std::string& name, int bins, double upper, Spread spread = Spread::kUniform) {
  const auto body = [=](int size, const Compare& compare) {
    const MakeSample make{spread, upper};
    const auto samples = generate<Sample>(size, make);
    std::vector<Level> host_levels(bins + 1);
    for (int i = 0; i <= bins; ++i) host_levels[i] = Level(make(~uint64_t(i)));
    std::sort(host_levels.begin(), host_levels.end());
    const DeviceArray<Level> levels(host_levels);
    const Outputs<unsigned> counts(bins);
    compare({samples.bytes() + counts.ours.bytes(),
             BENCH_CALL(DeviceHistogram::HistogramRange(
                 temp, bytes, samples.get(), counts.ours.get(), bins + 1, levels.get(), size)),
             {BENCH_CALL(vendor::range(temp, bytes, samples.get(), counts.theirs.get(), bins + 1,
                                       levels.get(), size))},
             [&] { return counts.agree(); }});
  };
  add_case("histogram range/" + name, body, {kLarge, kMedium, kSmall});
}

// Integer bins have a whole width, since rocPRIM miscounts the others.
int upper_for(int bins, int limit) { return limit / bins * bins; }

void add_byte_cases() {
  for (const int bins : {4, 64, 256}) even<uint8_t>("u8/" + std::to_string(bins), bins, 256);
  even<uint8_t>("u8/256/constant", 256, 256, Spread::kConstant);
  even<uint8_t>("u8/256/misaligned", 256, 256, Spread::kUniform, {1, 0, 3});
  even<uint8_t>("u8/256/odd pitch", 256, 256, Spread::kUniform, {256, 7, 0});
  even<uint8_t>("u8/256/iterator", 256, 256, Spread::kUniform, {}, AsIterator{});
  even<uint8_t, unsigned long long>("u8/256/64-bit counters", 256, 256);
  even<uint8_t, unsigned, 3>("u8/256/RGB", 256, 256);
  even<uint8_t, unsigned, 4, 3>("u8/256/RGBA", 256, 256);
  even<uint8_t, unsigned, 4, 3>("u8/256/RGBA misaligned", 256, 256, Spread::kUniform, {1, 0, 1});
  range<uint8_t, int>("u8/16", 16, 256);
}

void add_even_cases() {
  for (const int bins : {256, 4096, 50'000, 65'536}) {
    even<uint16_t>("u16/" + std::to_string(bins), bins, upper_for(bins, 1 << 16));
  }
  even<uint16_t, unsigned, 4, 3>("u16/16384/RGBA", 16'384, 1 << 16);
  even<__half>("f16/256", 256, __half(1.0F));

  const auto integers = [](int bins, const std::string& special, Spread spread) {
    even<int>("i32/" + std::to_string(bins) + special, bins, upper_for(bins, 1 << 30), spread);
  };
  even<int>("i32/256/width 1", 256, 256);
  for (const int bins : {256, 2048, 16'384, 50'000, 150'000, 1'000'000}) {
    integers(bins, "", Spread::kUniform);
  }
  for (const int bins : {2048, 50'000, 1'000'000}) {
    integers(bins, "/constant", Spread::kConstant);
    integers(bins, "/skewed", Spread::kLogarithmic);
  }
  for (const int bins : {256, 2048, 50'000}) even<float>("f32/" + std::to_string(bins), bins, 1.0F);
  even<int64_t>("i64/256", 256, int64_t{1} << 40);
}

void add_range_cases() {
  for (const int bins : {4, 16, 256, 2048, 16'384, 32'768, 50'000, 100'000, 1'000'000}) {
    range<float>("f32/" + std::to_string(bins), bins, 1);
  }
  range<float>("f32/256/logarithmic", 256, 1, Spread::kLogarithmic);
}

const Cases cases([] {
  add_byte_cases();
  add_even_cases();
  add_range_cases();
});

}  // namespace
}  // namespace bench
