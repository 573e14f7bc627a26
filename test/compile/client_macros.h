// Macros that a client may have before its first include, because NVIDIA's headers survive them.
// The tests put this before each of our headers. To make one pass, rename what clashes if it is
// ours, and else list it in hipcub_core/platform/hide_macros.hpp.
#pragma once

// Those of <X11/Xlib.h> that are one plain word.
#define Above 0
#define Always 2
#define Below 1
#define Bool int
#define Complex 0
#define Convex 2
#define Expose 12
#define False 0
#define Nonconvex 1
#define None 0L
#define Opposite 4
#define Status int
#define Success 0
#define True 1
#define Unsorted 0

// That of <complex.h>, which in C++ defines no `complex`.
#define I (__extension__ 1.0iF)

// Sizes, as from -DBS=64.
#define BLOCK_SIZE 64
#define BS 64
#define COMPLETE 64
#define FP 64
#define G 64
#define H 64
#define IPT 64
#define J 64
#define MAX_PAYLOAD_SIZE 64
#define MT 64
#define NEGATE 64
#define NUM_QUADS 64
#define O 64
#define PARTIAL 64
#define Q 64
#define SLEEP_MAX 64
#define W 64
#define WARP_SIZE 64
#define Z 64
// CUB 3.4 takes these.
#ifndef __NVCC__
#define X 64
#define Y 64
#endif

// CUB takes these too. The CUDA runtime and libcu++ do not.
#ifdef WITHOUT_CUB
#define A 64
#define B 64
#define C 64
#define D 64
#define E 64
#define F 64
#define K 64
#define L 64
#define M 64
#define N 64
#define P 64
#define R 64
#define S 64
#define V 64
#endif
