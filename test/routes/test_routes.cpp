// Is built once for each setting of CROSSCUB_SPEED_KERNELS.
#include "test/routes/table.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <iterator>
#include <optional>
#include <string>

namespace test {
namespace {

using hipcub::detail::kIsAmd;

#ifdef CROSSCUB_SPEED_KERNELS
constexpr std::optional<bool> kSwitch = CROSSCUB_SPEED_KERNELS != 0;
#else
constexpr std::optional<bool> kSwitch;
#endif

#ifdef CUB_VERSION
constexpr int kCubVersion = CUB_VERSION;
#else
constexpr int kCubVersion = 0;
#endif

bool is_on(const SpeedKernel& kernel) {
  if (kernel.name.empty() || (kernel.on == OnByDefault::kAmdAndNeverNvidia && !kIsAmd))
    return false;
  return kSwitch.value_or(!kIsAmd || kernel.on != OnByDefault::kNvidia);
}

std::string route_at(const Row& row, int64_t count) {
  named_route = "none";
  size_t bytes = size_t{1} << 40;
  EXPECT_EQ(row.call(array<char>(9), bytes, count), hipSuccess);
  return named_route;
}

void check_row(const Row& row) {
  SCOPED_TRACE(row.text);
  const auto& [on_nvidia, on_amd, first_cub_version] = row.otherwise;
  const std::string otherwise = kIsAmd || kCubVersion < first_cub_version ? on_amd : on_nvidia;
  const SpeedKernel& kernel = row.speed_kernel;
  const std::string at_best = is_on(kernel) ? kernel.name : otherwise;
  EXPECT_EQ(route_at(row, row.count), at_best);
  if (kernel.from_items > 0) {
    EXPECT_EQ(route_at(row, kernel.from_items), at_best);
    EXPECT_EQ(route_at(row, kernel.from_items - 1), otherwise);
  }
}

TEST(Routes, AreThoseOfTheTable) {
  for (const auto arch : {hipcub::detail::kFirstArch, hipcub::detail::kLastArch}) {
    pretended_arch = arch;
    for (const Row& row : table_of_routes()) check_row(row);
  }
}

TEST(Routes, QueryOfSegmentedSortAsksTheRouteOfASortInPlace) {
  size_t bytes = 0;
  const auto sort = [&](void* storage, int* output) {
    const int* const offsets = array<int>(2);
    return hipcub::DeviceSegmentedRadixSort::SortKeys(storage, bytes, array<int>(0), output, 1000,
                                                      10, offsets, offsets + 1);
  };
  all_named_routes.clear();
  ASSERT_EQ(sort(nullptr, array<int>(1)), hipSuccess);
  const auto asked = all_named_routes;
  ASSERT_EQ(sort(array<char>(9), array<int>(0)), hipSuccess);
  EXPECT_EQ(asked.count(named_route), 1U) << named_route;
}

std::string describe(const SpeedKernel& kernel) {
  std::string text = kernel.name;
  if (kernel.from_items > 0)
    text += ", from " + std::to_string(kernel.from_items / 1024) + "K items";
  if (kernel.on == OnByDefault::kBoth) text += "; by default on AMD too";
  if (kernel.on == OnByDefault::kAmdAndNeverNvidia) text += "; only on AMD, and by default";
  return text;
}

std::string describe_nvidia(const Otherwise& otherwise) {
  const int version = otherwise.first_cub_version;
  if (version == 0) return otherwise.nvidia;
  return "CUB from " + std::to_string(version / 100'000) + "." +
         std::to_string(version / 100 % 1000) + ", else as on AMD";
}

TEST(Routes, StandInTheManual) {
  std::string table =
      "\n\n| Call | Speed kernel | Else on NVIDIA | Else on AMD |\n| --- | --- | --- | --- |\n";
  for (const Row& row : table_of_routes()) {
    table += "| " + row.text + " | " + describe(row.speed_kernel) + " | " +
             describe_nvidia(row.otherwise) + " | " + row.otherwise.amd + " |\n";
  }
  table += "\n";
  std::ifstream file(ROUTES_PAGE);
  const std::string page(std::istreambuf_iterator<char>(file), {});
  EXPECT_NE(page.find(table), std::string::npos) << "Put this table in " ROUTES_PAGE ":" << table;
}

}  // namespace
}  // namespace test
