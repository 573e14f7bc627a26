#include <thrust/iterator/detail/iterator_traversal_tags.h>
