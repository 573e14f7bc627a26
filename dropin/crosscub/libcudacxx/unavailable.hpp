// For the headers of libcu++ that call NVIDIA's driver or need NVIDIA's hardware.
#error \
    "This part of libcu++ works only with NVIDIA's driver or GPUs. docs/libcudacxx.md says what to use instead."
