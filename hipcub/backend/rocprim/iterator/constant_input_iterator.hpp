// Generated from scripts/forwarding-headers.txt.
#include "hipcub/iterator/constant_input_iterator.hpp"
