#include "hipcub/iterator/counting_input_iterator.hpp"
