// Generated from scripts/forwarding-headers.txt.
#include "hipcub/iterator/transform_input_iterator.hpp"
