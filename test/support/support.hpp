// What most suites need.
#pragma once

#include "test/support/compare.hpp"
#include "test/support/data.hpp"
#include "test/support/harness.hpp"
#include "test/support/iterators.hpp"
#include "test/support/outputs.hpp"
#include "test/support/reference.hpp"
#include "test/support/types.hpp"
