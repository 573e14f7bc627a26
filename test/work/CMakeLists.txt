# Only the emulator counts a call's work.
if(HIPCUB_EMULATED)
  file(GLOB benchmark_cases CONFIGURE_DEPENDS
       "${PROJECT_SOURCE_DIR}/benchmark/benchmark_forwarded_*.cpp")
  _hipcub_add_program(test_work test_work.cpp routed_cases.cpp ${benchmark_cases})
  target_link_libraries(test_work PRIVATE GTest::gtest_main)
  # With one block at a time, a look-back scan never waits for the block before.
  gtest_discover_tests(test_work DISCOVERY_MODE PRE_TEST
                       PROPERTIES ENVIRONMENT HIPEMU_RESIDENT_BLOCKS=1 LABELS work)
endif()
