#include "hipcub/thread/thread_search.hpp"
