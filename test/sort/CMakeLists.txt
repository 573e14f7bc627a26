label_folder(wave_size)
add_other_suites()
