# Every way to consume the library. routes.sh builds the projects of consumers/ outside the checkout,
# with this build's GPU toolchain.

set(names COMPILER COMPILER_ROCM_ROOT HOST_COMPILER ARCHITECTURES FLAGS)
list(TRANSFORM names PREPEND CMAKE_${_hipcub_language}_)
set(toolchain "")
foreach(name IN LISTS names ITEMS CMAKE_BUILD_RPATH)
  if(${name})
    string(APPEND toolchain "set(${name} [==[${${name}}]==] CACHE STRING \"\")\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT toolchain.cmake CONTENT "@toolchain@" @ONLY)
configure_file(settings.sh.in settings.sh @ONLY)

set(cases
  Installed Archive DebianPackage Subdirectory FetchContent ParentInstallsUs
  HipcubWithGpuLanguage HipcubVersions AnotherHipcub ChoiceOfVendor MissingToolkit SpeedKernels
  HelperOptions HelperSeparableCompilation HelperMisuse NvidiasPackagesStayVisible)
if(_hipcub_language STREQUAL "HIP")
  list(APPEND cases InstalledNvcc HipcubWithCxxCompiler CubAndCccl CcclComponents)
endif()
foreach(case IN LISTS cases)
  add_test(NAME Package.${case} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/routes.sh"
           "${CMAKE_CURRENT_BINARY_DIR}" ${case} ${CMAKE_CROSSCOMPILING_EMULATOR})
  set_tests_properties(Package.${case} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()
