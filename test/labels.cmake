# Labels, by which `scripts/test --only` chooses what to build and to run. Each suite and each folder
# has its own name as a label, and may declare more. docs/development.md says what those mean.
#
# CTest knows the labels of tests. What they need built goes into labels.txt in the build folder, as
# lines of a label and a target.

# label_target(TARGET LABEL...)
function(label_target target)
  list(TRANSFORM ARGN APPEND " ${target}\n" OUTPUT_VARIABLE lines)
  set_property(GLOBAL APPEND PROPERTY labelled_targets ${lines})
endfunction()

# label_folder(LABEL...): gives the labels to all tests and targets of this folder.
function(label_folder)
  set_property(DIRECTORY APPEND PROPERTY LABELS ${ARGN})
endfunction()

# add_labelled_folder(FOLDER LABEL...): adds the folder, with these labels and those that it declares.
function(add_labelled_folder folder)
  add_subdirectory(${folder})
  get_directory_property(labels DIRECTORY ${folder} LABELS)
  list(APPEND labels ${ARGN})
  get_directory_property(subfolders DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(each IN LISTS folder subfolders)
    set_property(DIRECTORY ${each} PROPERTY LABELS ${labels})
  endforeach()
  cmake_path(ABSOLUTE_PATH folder)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
  label_target(${folder}/all ${labels})
endfunction()

# Call this once everything has its labels.
function(write_labels)
  get_property(lines GLOBAL PROPERTY labelled_targets)
  list(SORT lines)
  string(JOIN "" text ${lines})
  file(WRITE "${PROJECT_BINARY_DIR}/labels.txt" "${text}")
endfunction()
