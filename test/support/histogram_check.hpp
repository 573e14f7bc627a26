// Runs the flat, one-channel histogram calls against known counts or the host's.
#pragma once

#include <vector>

#include "hipcub/device/device_histogram.hpp"
#include "test/support/reference_histogram.hpp"
#include "test/support/support.hpp"

namespace test {

template <class Samples, class Counter, class Level, class Count>
Call even_call(Samples samples, Count count, const Buffer<Counter>& counts, Level lower,
               Level upper) {
  return [=, &counts](void* temp, size_t& bytes, hipStream_t stream) {
    return hipcub::DeviceHistogram::HistogramEven(
        temp, bytes, samples, counts.get(), int(counts.size()) + 1, lower, upper, count, stream);
  };
}

template <class Counter = int, class Sample, class Level>
void expect_even(const std::vector<Sample>& samples, Level lower, Level upper,
                 const std::vector<Counter>& expected) {
  SCOPED_TRACE(testing::Message() << samples.size() << " samples, " << expected.size()
                                  << " bins over [" << describe(lower) << ", " << describe(upper)
                                  << ")");
  const auto in = input(samples);
  const auto counts = output<Counter>(expected.size());
  const size_t count = samples.size();
  run(COUNTED_CALL(count,
                   even_call(in.get(), count, counts, lower, upper)(temp, temp_bytes, stream)),
      [&] { EXPECT_TRUE(equal(counts.read(), expected)); });
}

template <class Counter = int, class Sample, class Level>
void check_even(const std::vector<Sample>& samples, int bins, Level lower, Level upper) {
  expect_even(samples, lower, upper,
              reference::histogram_even<Counter>(samples, bins, lower, upper));
}

template <class Sample, class Level>
void expect_even_refused(int bins, Level lower, Level upper) {
  const auto in = input(std::vector<Sample>(1));
  const auto counts = output<int>(bins);
  expect_refused(even_call(in.get(), 1, counts, lower, upper));
}

template <class Counter = int, class Sample, class Level>
void expect_range(const std::vector<Sample>& samples, const std::vector<Level>& levels,
                  const std::vector<Counter>& expected) {
  SCOPED_TRACE(testing::Message() << samples.size() << " samples, " << levels.size() << " levels");
  const auto in = input(samples);
  const auto edges = input(levels);
  const auto counts = output<Counter>(expected.size());
  const size_t count = samples.size();
  run(COUNTED_CALL(count, hipcub::DeviceHistogram::HistogramRange(temp, temp_bytes, in.get(),
                                                                  counts.get(), int(levels.size()),
                                                                  edges.get(), count, stream)),
      [&] { EXPECT_TRUE(equal(counts.read(), expected)); });
}

template <class Counter = int, class Sample, class Level>
void check_range(const std::vector<Sample>& samples, const std::vector<Level>& levels) {
  expect_range(samples, levels, reference::histogram_range<Counter>(samples, levels));
}

}  // namespace test
