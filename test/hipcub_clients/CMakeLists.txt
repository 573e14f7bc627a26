# What code that was written for AMD's hipCUB relies on.

add_suite(hipcub_debug_sync)
add_suite(hipcub_macros)

add_executable(print_hipcub_version print_version.cpp)
target_include_directories(print_hipcub_version PRIVATE "${PROJECT_SOURCE_DIR}")
add_test(NAME HipcubClient.VersionInAHostProgram COMMAND print_hipcub_version)
set_tests_properties(HipcubClient.VersionInAHostProgram PROPERTIES
                     PASS_REGULAR_EXPRESSION "^400200 4.2.0 200800 2.8.0\n$")
add_executable(print_crosscub_version print_own_version.cpp)
target_include_directories(print_crosscub_version PRIVATE "${PROJECT_SOURCE_DIR}")
add_test(NAME HipcubClient.OwnVersionIsTheProjects COMMAND print_crosscub_version)
math(EXPR number "${PROJECT_VERSION_MAJOR} * 100000 + ${PROJECT_VERSION_MINOR} * 100
                  + ${PROJECT_VERSION_PATCH}")
set_tests_properties(HipcubClient.OwnVersionIsTheProjects PROPERTIES
                     PASS_REGULAR_EXPRESSION "^${number} ${PROJECT_VERSION}\n$")
add_test(NAME HipcubClient.EveryHeaderBringsTheVersions
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P
                 "${CMAKE_CURRENT_SOURCE_DIR}/check_version_included.cmake")
add_test(NAME HipcubClient.VersionAsText
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P
                 "${CMAKE_CURRENT_SOURCE_DIR}/read_version.cmake")

set(compiler ${gpu_compiler})
if(_hipcub_language STREQUAL "HIP")
  list(APPEND compiler --offload-host-only)
endif()

# By their full paths, or an installed hipCUB could stand in for a missing one.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS hipcub_4_2_headers.txt)
file(STRINGS hipcub_4_2_headers.txt includes)
list(TRANSFORM includes REPLACE ".+" "#include \"${PROJECT_SOURCE_DIR}/\\0\"\n")
string(JOIN "" includes ${includes})
set(every_header "${CMAKE_CURRENT_BINARY_DIR}/every_header.cpp")
file(CONFIGURE OUTPUT "${every_header}" CONTENT "${includes}")
add_test(NAME HipcubClient.EveryHeaderPath COMMAND ${compiler} -E "${every_header}" -o /dev/null)

# On NVIDIA these clients use CUB itself.
if(_hipcub_language STREQUAL "HIP")
  add_suite(hipcub_own_names)
  add_suite(hipcub_specialisations)

  add_test(NAME HipcubClient.Macros
           COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${compiler}" "-DSOURCE=${every_header}" -P
                   "${CMAKE_CURRENT_SOURCE_DIR}/check_macros.cmake")

  set(front_end ${compiler} -fsyntax-only)
  # An algorithm, and a name from each other header that hipCUB's header of it includes.
  foreach(case IN ITEMS "for;Traits;SwizzleScanOp;CountingInputIterator;DiscardOutputIterator"
          "histogram;Traits" "merge_sort;Traits" "reduce;Traits;SwizzleScanOp;ArgIndexInputIterator"
          "scan;Traits;SwizzleScanOp" "segmented_reduce;Traits;SwizzleScanOp;ArgIndexInputIterator"
          "select;Traits;SwizzleScanOp" "spmv;TexObjInputIterator")
    list(POP_FRONT case algorithm)
    list(JOIN case ", hipcub::" names)
    file(CONFIGURE OUTPUT with_${algorithm}.cpp
         CONTENT "#include <hipcub/device/device_${algorithm}.hpp>\nusing hipcub::${names};\n")
    add_front_end_test(HipcubClient.NamesComeWith.${algorithm} with_${algorithm}.cpp)
  endforeach()

  foreach(switch IN ITEMS HIPCUB_DISABLE_INLINE_NAMESPACE OWN_INLINE_NAMESPACE
                          THRUST_IGNORE_DEPRECATED_API CUB_DEBUG_ALL cub=hipcub)
    add_front_end_test(HipcubClient.Switch.${switch} -Wall -Werror -D${switch}
                       "${CMAKE_CURRENT_SOURCE_DIR}/switches.cpp")
  endforeach()
endif()
