add_suite(router)
_hipcub_set_speed_kernels(test_router default)

foreach(setting IN ITEMS default 0 1)
  _hipcub_add_program(test_routes_${setting} test_routes.cpp)
  target_link_libraries(test_routes_${setting} PRIVATE GTest::gtest_main)
  target_compile_definitions(test_routes_${setting} PRIVATE
                             "ROUTES_PAGE=\"${PROJECT_SOURCE_DIR}/docs/routes.md\"")
  _hipcub_set_speed_kernels(test_routes_${setting} ${setting})
  register_suite(routes_${setting} TEST_PREFIX SpeedKernels.${setting}.)
endforeach()
