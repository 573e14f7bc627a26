label_folder(nvidia_sample)
add_other_suites()
