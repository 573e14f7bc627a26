foreach(suite IN ITEMS iterators thread_and_grid utilities)
  add_suite(${suite})
endforeach()
