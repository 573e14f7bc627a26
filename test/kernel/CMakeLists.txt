label_folder(wave_size)
list_suites(suites)
foreach(suite IN LISTS suites)
  add_speed_kernel_suite(${suite} LABELS sanitize)
endforeach()

# Blocks that sort overlapping segments do race. The test exists only once CTest has listed it.
set(racing_tests "${CMAKE_CURRENT_BINARY_DIR}/racing_tests.cmake")
file(WRITE "${racing_tests}" "set_tests_properties(SegmentSort.OverlappingSegmentsSpareTheOthers
                     PROPERTIES ENVIRONMENT HIPEMU_CHECK_FENCES=0)\n")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${racing_tests}")
