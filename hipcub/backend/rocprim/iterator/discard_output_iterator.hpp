// Generated from scripts/forwarding-headers.txt.
#include "hipcub/iterator/discard_output_iterator.hpp"
