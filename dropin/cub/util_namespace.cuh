// Where the namespace `cub` lies. A client can wrap it in one of its own.
#pragma once

#include "cub/version.cuh"

#if defined(THRUST_CUB_WRAPPED_NAMESPACE) && !defined(CUB_WRAPPED_NAMESPACE)
#define CUB_WRAPPED_NAMESPACE THRUST_CUB_WRAPPED_NAMESPACE
#endif

#if defined(CUB_WRAPPED_NAMESPACE)
#define CUB_NS_PREFIX namespace CUB_WRAPPED_NAMESPACE {
#define CUB_NS_POSTFIX }
#define CUB_NS_QUALIFIER ::CUB_WRAPPED_NAMESPACE::cub
#elif !defined(CUB_NS_PREFIX)
#define CUB_NS_PREFIX
#define CUB_NS_POSTFIX
#ifndef CUB_NS_QUALIFIER
#define CUB_NS_QUALIFIER ::cub
#endif
#elif !defined(CUB_NS_QUALIFIER)
// Clients of CUB before 1.13 define no qualifier. Its macros then wrote just this.
#define CUB_NS_QUALIFIER cub
#define CROSSCUB_DETAIL_CUB_IS_OUT_OF_REACH
#endif

#define CUB_NAMESPACE_BEGIN CUB_NS_PREFIX namespace cub {
#define CUB_NAMESPACE_END \
  }                       \
  CUB_NS_POSTFIX

CUB_NAMESPACE_BEGIN
CUB_NAMESPACE_END
