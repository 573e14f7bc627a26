#pragma once

#include <random>

namespace test {

// The source of all random data. It is seeded anew for each test.
std::mt19937_64& generator();

}  // namespace test
