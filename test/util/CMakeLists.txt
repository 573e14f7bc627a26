foreach(suite IN ITEMS iterators ordinary_utilities thread_and_grid utilities)
  add_suite(${suite})
endforeach()
