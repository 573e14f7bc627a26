// Generated from scripts/forwarding-headers.txt.
#include <thrust/iterator/detail/iterator_traversal_tags.h>
