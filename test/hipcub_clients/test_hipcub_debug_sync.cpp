#define HIPCUB_DEBUG_SYNC

#include <hipcub/device/device_for.hpp>
#include <hipcub/device/device_reduce.hpp>
#include <string>

#include "test/support/harness.hpp"

namespace {

using namespace test;

template <class Call>
bool reports(Call call) {
  testing::internal::CaptureStdout();
  const hipError_t error = call();
  const std::string printed = testing::internal::GetCapturedStdout();
  EXPECT_EQ(error, hipSuccess);
  return printed.find("hipcub: device call finished") != std::string::npos;
}

struct Double {
  HIPCUB_DEVICE void operator()(int& item) const { item *= 2; }
};

TEST(HipcubDebugSync, ReportsEachCallButNoSizeQuery) {
  const auto items = in_out<int>({1, 2, 3});
  const auto sum = output<int>(1);
  restore_buffers();
  EXPECT_TRUE(reports([&] { return hipcub::DeviceFor::ForEachN(items.get(), 3, Double()); }));

  void* temp = nullptr;
  size_t bytes = 0;
  const auto add = [&] {
    return hipcub::DeviceReduce::Sum(temp, bytes, items.get(), sum.get(), 3);
  };
  EXPECT_FALSE(reports(add));
  const auto storage = output<char>(bytes);
  temp = storage.get();
  EXPECT_TRUE(reports(add));
  EXPECT_EQ(sum.read()[0], 12);
}

}  // namespace
