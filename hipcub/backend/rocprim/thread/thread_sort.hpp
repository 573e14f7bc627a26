#include "hipcub/thread/thread_sort.hpp"
