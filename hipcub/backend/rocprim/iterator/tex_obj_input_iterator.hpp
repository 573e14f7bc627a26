// Generated from scripts/forwarding-headers.txt.
#include "hipcub/iterator/tex_obj_input_iterator.hpp"
