// Generated from scripts/forwarding-headers.txt.
#include "hipcub/iterator/arg_index_input_iterator.hpp"
