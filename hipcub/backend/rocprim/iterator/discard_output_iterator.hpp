#include "hipcub/iterator/discard_output_iterator.hpp"
