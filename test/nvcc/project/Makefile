# A CUDA project as its authors would write it. It knows nothing of AMD.
CUDA_HOME ?= /usr/local/cuda
NVCC ?= $(CUDA_HOME)/bin/nvcc

ARCH = -gencode arch=compute_80,code=sm_80 -gencode=arch=compute_90,code=\"sm_90,compute_90\"
INCLUDES = -Iinclude -I$(CUDA_HOME)/include
NVCCFLAGS = -O2 -m64 -lineinfo --use_fast_math --expt-relaxed-constexpr --extended-lambda \
            -Xcompiler -Wall,-Wextra,-fPIC -Werror all-warnings -MMD -MP $(ARCH) $(INCLUDES)
LDFLAGS = -L$(CUDA_HOME)/lib64 -lcudart -Xlinker --as-needed

LIBRARY_OBJECTS = src/sort.o src/checksum.o
OBJECTS = src/main.o src/fill.o

ranks: $(OBJECTS) libranks.a
	$(NVCC) $(ARCH) -L. -lranks $(OBJECTS) $(LDFLAGS) -o $@

libranks.a: $(LIBRARY_OBJECTS)
	$(NVCC) -lib $^ -o $@

%.o: %.cu
	$(NVCC) $(NVCCFLAGS) -c $< -o $@

%.o: %.cpp
	$(NVCC) $(NVCCFLAGS) -c $< -o $@

%.o: %.c
	$(NVCC) $(NVCCFLAGS) -c $< -o $@

-include $(OBJECTS:.o=.d) $(LIBRARY_OBJECTS:.o=.d)
