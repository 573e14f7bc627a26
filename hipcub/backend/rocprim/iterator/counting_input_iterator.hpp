// Generated from scripts/forwarding-headers.txt.
#include "hipcub/iterator/counting_input_iterator.hpp"
