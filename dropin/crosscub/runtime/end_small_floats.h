// Ends what begin_small_floats.h began.

#ifdef CROSSCUB_DETAIL_CONSTRUCT
#undef CROSSCUB_DETAIL_CONSTRUCT
#undef __half_raw
#undef __half2_raw
#undef float2
#undef float4
#undef double2
#undef double4
#endif
