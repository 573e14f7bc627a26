# benchmark/report, which needs no GPU.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

foreach(class IN ITEMS Tables Charts)
  add_test(NAME Report.${class} COMMAND Python3::Interpreter -B -m unittest -v test_report.${class}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(Report.${class} PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
endforeach()
