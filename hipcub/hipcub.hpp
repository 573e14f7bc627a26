// The whole library. One algorithm's header alone compiles faster.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/device/device_adjacent_difference.hpp"
#include "hipcub/device/device_histogram.hpp"
#include "hipcub/device/device_radix_sort.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_scan.hpp"
#include "hipcub/iterator/arg_index_input_iterator.hpp"
#include "hipcub/iterator/constant_input_iterator.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub/iterator/discard_output_iterator.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/tuple.hpp"
#include "hipcub/util_type.hpp"
