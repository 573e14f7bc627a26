#include "hipcub/iterator/tex_obj_input_iterator.hpp"
