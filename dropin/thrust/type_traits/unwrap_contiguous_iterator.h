// Generated from scripts/forwarding-headers.txt.
#include <thrust/type_traits/is_contiguous_iterator.h>
