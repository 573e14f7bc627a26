// Seeds each test's random data from the run's seed and the test's name, so that a test gets the
// same data alone as in a full run.

#include <gtest/gtest.h>

#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>

#include "test/support/generator.hpp"

namespace test {

std::mt19937_64& generator() {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): each test, and each of its threads, seeds it.
  thread_local std::mt19937_64 engine;
  return engine;
}

namespace {

class Seeder : public testing::EmptyTestEventListener {
 public:
  explicit Seeder(uint64_t seed) : seed_(std::to_string(seed)) {}

  void OnTestStart(const testing::TestInfo& info) override {
    std::cout << "CROSSCUB_TEST_SEED=" << seed_ << '\n' << std::flush;
    const std::string text = seed_ + info.test_suite_name() + info.name();
    std::seed_seq sequence(text.begin(), text.end());
    generator().seed(sequence);
  }

 private:
  std::string seed_;
};

}  // namespace
}  // namespace test

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  uint64_t seed = 1;
  if (const char* variable = std::getenv("CROSSCUB_TEST_SEED")) {
    const std::string text = variable;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, seed);
    if (error != std::errc() || stop != end) {
      std::cerr << "CROSSCUB_TEST_SEED must be a whole number, not '" << text << "'\n";
      return 2;
    }
  }
  testing::UnitTest::GetInstance()->listeners().Append(new test::Seeder(seed));
  return RUN_ALL_TESTS();
}
