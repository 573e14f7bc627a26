// Generated from scripts/forwarding-headers.txt.
#include "hipcub/iterator/cache_modified_input_iterator.hpp"
