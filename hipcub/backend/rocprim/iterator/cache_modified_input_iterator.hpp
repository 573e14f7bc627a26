#include "hipcub/iterator/cache_modified_input_iterator.hpp"
