// The macros that hipCUB has for its own code, which clients use too.
#include <chrono>
#include <hipcub/util_deprecated.hpp>
#include <string>

#include "test/support/harness.hpp"

BEGIN_HIPCUB_NAMESPACE
constexpr int added_by_a_client() { return 7; }
END_HIPCUB_NAMESPACE

namespace client {
BEGIN_HIPCUB_INLINE_NAMESPACE
constexpr int versioned() { return 8; }
END_HIPCUB_INLINE_NAMESPACE
}  // namespace client

namespace {

TEST(HipcubMacros, NameTheInlineNamespace) {
  EXPECT_EQ(hipcub::HIPCUB_INLINE_NAMESPACE::added_by_a_client(), 7);
  EXPECT_EQ(client::HIPCUB_INLINE_NAMESPACE::versioned(), 8);
  EXPECT_EQ(client::versioned(), 8);
}

TEST(HipcubMacros, ConcatExpandsFirst) {
  EXPECT_EQ(HIPCUB_CONCAT(0, HIPCUB_VERSION_MAJOR, HIPCUB_VERSION_MINOR), 402);
}

template <class T>
size_t length_of(const T& value) {
  if HIPCUB_IF_CONSTEXPR (std::is_integral_v<T>) {
    return value;
  } else {
    return value.size();
  }
}

TEST(HipcubMacros, IfConstexprDiscardsTheOtherBranch) {
  EXPECT_EQ(length_of(3), 3U);
  EXPECT_EQ(length_of(std::string("four")), 4U);
}

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic error "-Wdeprecated-declarations"
#pragma clang diagnostic error "-Wshadow"
HIPCUB_DETAIL_DEPRECATED_DEBUG_SYNCHRONOUS int old_answer() { return 42; }

TEST(HipcubMacros, SuppressClangsWarnings) {
  HIPCUB_CLANG_SUPPRESS_DEPRECATED_PUSH
  const int answer = old_answer();
  HIPCUB_CLANG_SUPPRESS_DEPRECATED_POP
  EXPECT_EQ(answer, 42);
  HIPCUB_CLANG_SUPPRESS_WARNING_WITH_PUSH("-Wshadow")
  for (const int answer : {41}) EXPECT_EQ(answer, 41);
  HIPCUB_CLANG_SUPPRESS_WARNING_POP
}
#pragma clang diagnostic pop
#endif

TEST(HipcubMacros, Log) {
  testing::internal::CaptureStdout();
  _HipcubLog("%d bytes\n", 12);
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "12 bytes\n");

  for (const bool debug_synchronous : {false, true}) {
    testing::internal::CaptureStdout();
    HIPCUB_DETAIL_RUNTIME_LOG_DEBUG_SYNCHRONOUS();
    const std::string printed = testing::internal::GetCapturedStdout();
    EXPECT_EQ(printed.find("HIPCUB_DEBUG_SYNC") != std::string::npos, debug_synchronous);
  }
}

__global__ void do_nothing() {}

hipError_t launch(int threads, hipStream_t stream) {
  const auto start = std::chrono::high_resolution_clock::now();
  do_nothing<<<1, threads, 0, stream>>>();
  HIPCUB_DETAIL_HIP_SYNC_AND_RETURN_ON_ERROR("do_nothing", threads, start);
  return hipSuccess;
}

TEST(HipcubMacros, ReturnTheErrorOfALaunch) {
  EXPECT_EQ(launch(1, nullptr), hipSuccess);
  EXPECT_NE(launch(5000, nullptr), hipSuccess);
}

}  // namespace
