#include "hipcub/iterator/transform_input_iterator.hpp"
