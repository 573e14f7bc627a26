#pragma once

#include <vector>

#include "test/conformance/harness.cuh"

namespace conformance {

// The constant rows, then combinations of edge values, then seeded ones. The environment variable
// CONFORMANCE_SAMPLES gives the number of the last, for a longer search.
std::vector<Row> make_rows(const std::vector<Format>& operands);

}  // namespace conformance
