foreach(suite IN ITEMS block_counting block_merge_sort block_radix_sort branching_comparisons)
  add_suite(${suite})
endforeach()
