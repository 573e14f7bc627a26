// Single gfx942 instructions with known results, for rules that compiled code seldom exposes.
#include "assembly.hpp"

namespace {

constexpr char kTarget[] = "gfx942";
constexpr unsigned kLanes = 64;
using Gfx942 = TargetTest<kTarget>;

#define RUN(code, a, b, c) RUN_ASSEMBLY(ON_GFX942(code), a, b, c)

/// The result in lane 0.
#define VECTOR(code, a, b, c) RUN(code, a, b, c)[0]

/// What `code` leaves in s[20:21], which start as 0.
#define SCALAR(code) \
  VECTOR("s_mov_b64 s[20:21], 0\n" code "\n v_mov_b64 v[10:11], s[20:21]", 0, 0, 0)

#define LANES(code) RUN(code, 0, 0, 0)

TEST_F(Gfx942, LiteralsWidenByTheOperandsType) {
  EXPECT_EQ(SCALAR("s_mov_b64 s[20:21], 0xfffffff0"), 0xfffffff0U);
  EXPECT_EQ(SCALAR("s_mov_b64 s[20:21], -16"), 0xfffffffffffffff0U);
  EXPECT_EQ(VECTOR("v_mov_b64 v[10:11], 0xfffffff0", 0, 0, 0), 0xfffffff0U);
  EXPECT_EQ(VECTOR("v_trunc_f64 v[10:11], 100.5", 0, 0, 0), 0x4059000000000000U);
}

TEST_F(Gfx942, InlineFloatsTakeTheOperandsFormat) {
  EXPECT_EQ(VECTOR("v_add_f16 v10, 1.0, v12", 0, 0, 0), 0x3c00U);
  EXPECT_EQ(VECTOR("v_mov_b32 v10, 1.0", 0, 0, 0), 0x3f800000U);
  EXPECT_EQ(VECTOR("v_add_f64 v[10:11], 1.0, v[12:13]", 0, 0, 0), 0x3ff0000000000000U);
  EXPECT_EQ(VECTOR("v_dot2_f32_f16 v10, 1.0, v12, 0", 0x42004000, 0, 0), 0x40000000U);
  EXPECT_EQ(VECTOR("v_mov_b32 v10, 0.15915494", 0, 0, 0), 0x3e22f983U);
  EXPECT_EQ(SCALAR("s_mov_b64 s[20:21], 0.15915494309189532"), 0x3fc45f306dc9c882U);
}

TEST_F(Gfx942, ShortImmediatesExtendByTheirSign) {
  EXPECT_EQ(SCALAR("s_movk_i32 s20, 0x8000"), 0xffff8000U);
  EXPECT_EQ(SCALAR("s_mov_b32 s20, 5\n s_addk_i32 s20, 0xfff0\n s_mulk_i32 s20, 0xfffe"), 22U);
  EXPECT_EQ(SCALAR("s_cmpk_gt_i32 s20, 0x8000\n s_cselect_b32 s20, 1, 2"), 1U);
  EXPECT_EQ(
      SCALAR("s_mov_b32 s21, 0x8000\n s_cmpk_eq_u32 s21, 0x8000\n s_cselect_b64 s[20:21], 1, 2"),
      1U);
}

TEST_F(Gfx942, SccHoldsCarryOrOverflow) {
  EXPECT_EQ(SCALAR("s_add_u32 s20, -1, 2\n s_addc_u32 s21, 0, 0"), 0x100000001U);
  EXPECT_EQ(SCALAR("s_add_i32 s20, -1, 2\n s_addc_u32 s21, 0, 0"), 1U);
  EXPECT_EQ(SCALAR("s_add_i32 s20, 0x7fffffff, 1\n s_addc_u32 s21, 0, 0"), 0x180000000U);
  EXPECT_EQ(SCALAR("s_sub_u32 s20, 1, 2\n s_subb_u32 s21, 5, 0"), 0x4ffffffffU);
}

TEST_F(Gfx942, BitFields) {
  EXPECT_EQ(SCALAR("s_mov_b32 s22, 0xf80\n s_bfe_i32 s20, s22, 0x80004"), 0xfffffff8U);
  EXPECT_EQ(SCALAR("s_bfm_b64 s[20:21], 8, 28"), 0xff0000000U);
  EXPECT_EQ(SCALAR("s_flbit_i32 s20, -16\n s_flbit_i32_b32 s21, 0"), 0xffffffff0000001cU);
}

TEST_F(Gfx942, TwoSourceOperationsZeroTheHighHalf) {
  EXPECT_EQ(VECTOR("v_add_u16 v10, v12, v13", 0x1ffff, 0x10003, 0), 2U);
  EXPECT_EQ(VECTOR("v_mad_legacy_u16 v10, v12, v13, v14", 2, 3, 4), 10U);
}

TEST_F(Gfx942, OperationsWithOpSelKeepTheOtherHalf) {
  EXPECT_EQ(VECTOR("v_mad_u16 v10, v12, v13, v14", 2, 3, 4), 0xaaaa000aU);
  EXPECT_EQ(VECTOR("v_mad_u16 v10, v12, v13, v14 op_sel:[1,0,0,1]", 0x50002, 3, 4), 0x13bbbbU);
  EXPECT_EQ(VECTOR("v_add_i16 v10, v12, v13 op_sel:[0,1,1]", 1, 0x20000, 0), 0x3bbbbU);
  EXPECT_EQ(VECTOR("v_fma_f16 v10, v12, v13, v14", 0x4000, 0x4000, 0x3c00), 0xaaaa4500U);
}

TEST_F(Gfx942, Sdwa) {
  EXPECT_EQ(VECTOR("v_add_u32_sdwa v10, sext(v12), v13 src0_sel:BYTE_1 src1_sel:WORD_1", 0xfe00,
                   0x50000, 0),
            3U);
  EXPECT_EQ(VECTOR("v_mov_b32_sdwa v10, v12 dst_sel:BYTE_1 dst_unused:UNUSED_PAD", 0x181, 0, 0),
            0x8100U);
  EXPECT_EQ(VECTOR("v_mov_b32_sdwa v10, v12 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT", 0x181, 0, 0),
            0xffff8100U);
  EXPECT_EQ(
      VECTOR("v_mov_b32_sdwa v10, v12 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE", 0x181, 0, 0),
      0xaaaa81bbU);
}

TEST_F(Gfx942, SignScaleAndClamp) {
  EXPECT_EQ(VECTOR("v_add_f32 v10, -|v12|, 0.5 mul:4", 0x3f800000, 0, 0), 0xc0000000U);
  EXPECT_EQ(VECTOR("v_add_f32 v10, v12, 0.5 clamp", 0x3f800000, 0, 0), 0x3f800000U);
  EXPECT_EQ(VECTOR("v_add_f32 v10, v12, 0.5 clamp", 0x7fc00000, 0, 0), 0U);
  EXPECT_EQ(VECTOR("v_sub_u32 v10, v12, v13 clamp", 1, 2, 0), 0U);
  EXPECT_EQ(VECTOR("v_add_i32 v10, v12, v13 clamp", 0x7fffffff, 2, 0), 0x7fffffffU);
}

TEST_F(Gfx942, PackedSelectsHalves) {
  EXPECT_EQ(VECTOR("v_pk_add_u16 v10, v12, v13", 0x1ffff, 0x200002, 0), 0x210001U);
  EXPECT_EQ(VECTOR("v_pk_add_u16 v10, v10, 1 op_sel:[1,0] op_sel_hi:[0,0]", 0, 0, 0), 0xbbbcaaabU);
  EXPECT_EQ(VECTOR("v_pk_add_f16 v10, v12, v13 neg_hi:[0,1]", 0x40004000, 0x3c003c00, 0),
            0x3c004200U);
  EXPECT_EQ(
      VECTOR("v_pk_mul_f32 v[10:11], v[12:13], 2.0 op_sel_hi:[1,0]", 0x3f800000, 0x40000000, 0),
      0x4080000040000000U);
  EXPECT_EQ(VECTOR("v_pk_mov_b32 v[10:11], v[12:13], v[10:11] op_sel:[1,0]", 1, 2, 0),
            0xaaaabbbb00000002U);
}

TEST_F(Gfx942, PackedMixesPrecisions) {
  EXPECT_EQ(VECTOR("v_fma_mix_f32 v10, -v12, v13, 1.0 op_sel:[1,0,0] op_sel_hi:[1,0,0]", 0x40000000,
                   0x40400000, 0),
            0xc0a00000U);
  EXPECT_EQ(VECTOR("v_fma_mixhi_f16 v10, v12, v13, 1.0", 0x40000000, 0x40000000, 0), 0x4500bbbbU);
}

TEST_F(Gfx942, BytesWithinADword) {
  EXPECT_EQ(VECTOR("v_perm_b32 v10, v12, v13, v14", 0x87654321, 0x0fedcba9, 0x0c0b0700),
            0x00ff87a9U);
  EXPECT_EQ(VECTOR("v_dot4_i32_i8 v10, v12, v13, v14", 0xff020304, 0x05060708, 100), 160U);
  EXPECT_EQ(VECTOR("v_sad_u8 v10, v12, v13, v14", 0x01ff0310, 0x02000320, 1), 273U);
  EXPECT_EQ(VECTOR("v_alignbyte_b32 v10, v12, v13, 1", 0x11223344, 0x55667788, 0), 0x44556677U);
}

TEST_F(Gfx942, ConversionsSaturate) {
  EXPECT_EQ(VECTOR("v_cvt_i32_f32 v10, v12\n v_cvt_u32_f32 v11, -v12", 0x7f800000, 0, 0),
            0x7fffffffU);
  EXPECT_EQ(VECTOR("v_cvt_i32_f32 v10, v12", 0x7fc00000, 0, 0), 0U);
  EXPECT_EQ(VECTOR("v_cvt_pkrtz_f16_f32 v10, v12, v13", 0x3f803fff, 0x7f000000, 0), 0x7bff3c01U);
}

TEST_F(Gfx942, MinimumOrdersZerosAndIgnoresNan) {
  EXPECT_EQ(VECTOR("v_min_f32 v10, v12, v13\n v_max_f32 v11, v13, v12", 0, 0x80000000, 0),
            0x80000000U);
  EXPECT_EQ(VECTOR("v_min_f32 v10, v12, v13", 0x7fc00000, 0x40000000, 0), 0x40000000U);
}

TEST_F(Gfx942, RegisterIndexingShiftsTheChosenOperands) {
  EXPECT_EQ(VECTOR("s_set_gpr_idx_on 2, gpr_idx(SRC0)\n v_mov_b32 v10, v12\n s_set_gpr_idx_off\n "
                   "v_mov_b32 v11, v12",
                   1, 2, 3),
            0x100000003U);
  EXPECT_EQ(
      VECTOR("s_set_gpr_idx_on 1, gpr_idx(DST)\n v_mov_b32 v10, v12\n s_set_gpr_idx_off", 1, 2, 3),
      0x1aaaabbbbU);
}

TEST_F(Gfx942, ExecMasksAreZeroForInactiveLanes) {
  EXPECT_EQ(
      SCALAR("s_mov_b64 s[20:21], -1\n s_mov_b64 exec, 0xf1\n v_cmp_eq_u32 s[20:21], v15, v15"),
      0xf1U);
  EXPECT_EQ(SCALAR("s_mov_b64 exec, 0xf1\n v_add_co_u32 v10, s[20:21], -1, v15"), 0xf0U);
  EXPECT_EQ(SCALAR("v_cmpx_gt_u32 vcc, 3, v15\n s_mov_b64 s[20:21], exec"), 7U);
}

TEST_F(Gfx942, LaneMovesIgnoreExec) {
  EXPECT_EQ(SCALAR("s_mov_b64 exec, 1\n v_writelane_b32 v12, 7, 40\n v_readlane_b32 s20, v12, 40"),
            7U);
}

TEST_F(Gfx942, DppLaneWithoutASourceIsNotWrittenOrReadsZero) {
  EXPECT_EQ(LANES("v_mov_b32_dpp v10, v15 row_shr:2"),
            each_lane([](unsigned lane) { return lane % 16 < 2 ? kOld : lane - 2; }));
  EXPECT_EQ(LANES("v_mov_b32_dpp v10, v15 row_shl:1 bound_ctrl:1"),
            each_lane([](unsigned lane) { return lane % 16 == 15 ? 0 : lane + 1; }));
}

TEST_F(Gfx942, DppInactiveSourceCountsAsNone) {
  const auto expected = [](unsigned in_lane_4) {
    return each_lane([=](unsigned lane) { return lane == 4 ? in_lane_4 : (lane == 5 ? 4 : kOld); });
  };
  EXPECT_EQ(LANES("s_mov_b64 exec, 0x30\n v_mov_b32_dpp v10, v15 row_shr:1"), expected(kOld));
  EXPECT_EQ(LANES("s_mov_b64 exec, 0x30\n v_mov_b32_dpp v10, v15 row_shr:1 bound_ctrl:1"),
            expected(0));
}

TEST_F(Gfx942, DppPatterns) {
  EXPECT_EQ(LANES("v_mov_b32_dpp v10, v15 row_bcast:15 row_mask:0xa"),
            each_lane([](unsigned lane) { return lane % 32 >= 16 ? lane / 16 * 16 - 1 : kOld; }));
  EXPECT_EQ(LANES("v_mov_b32_dpp v10, v15 row_bcast:31 row_mask:0xc"),
            each_lane([](unsigned lane) { return lane >= 32 ? 31 : kOld; }));
  EXPECT_EQ(LANES("v_mov_b32_dpp v10, v15 row_ror:4 bank_mask:0x1"),
            each_lane([](unsigned lane) { return lane % 16 < 4 ? lane + 12 : kOld; }));
  EXPECT_EQ(LANES("v_add_u32_dpp v10, v15, v15 quad_perm:[1,0,3,2]"),
            each_lane([](unsigned lane) { return (lane ^ 1) + lane; }));
  EXPECT_EQ(LANES("v_mov_b32_dpp v10, v15 wave_shr:1"),
            each_lane([](unsigned lane) { return lane == 0 ? kOld : lane - 1; }));
}

TEST_F(Gfx942, SwizzleAndPermute) {
  EXPECT_EQ(LANES("ds_swizzle_b32 v10, v15 offset:swizzle(SWAP,16)"),
            each_lane([](unsigned lane) { return lane ^ 16; }));
  EXPECT_EQ(LANES("ds_swizzle_b32 v10, v15 offset:swizzle(BROADCAST,8,3)"),
            each_lane([](unsigned lane) { return lane / 8 * 8 + 3; }));
  EXPECT_EQ(LANES("v_lshlrev_b32 v12, 2, v15\n ds_bpermute_b32 v10, v12, v15 offset:8"),
            each_lane([](unsigned lane) { return (lane + 2) % kLanes; }));
  EXPECT_EQ(LANES("v_lshlrev_b32 v12, 2, v15\n ds_permute_b32 v10, v12, v15 offset:8"),
            each_lane([](unsigned lane) { return (lane - 2) % kLanes; }));
}

TEST_F(Gfx942, LdsDoubleReadMayOverwriteItsAddress) {
  EXPECT_EQ(
      VECTOR(
          "v_mov_b32 v10, 8\n ds_write_b32 v10, v12 offset:256\n ds_write_b32 v10, v13 offset:768\n"
          "ds_read2st64_b32 v[10:11], v10 offset0:1 offset1:3",
          5000, 6, 0),
      0x600001388U);
}

TEST_F(Gfx942, LdsCompareStoreTakesTheExpectedValueFirst) {
  EXPECT_EQ(
      VECTOR("ds_write_b32 v14, v12\n ds_cmpst_rtn_b32 v11, v14, v12, v13\n ds_read_b32 v10, v14",
             5, 6, 0),
      0x500000006U);
}

TEST_F(Gfx942, LdsHalfLoadsKeepTheOtherHalf) {
  EXPECT_EQ(VECTOR("ds_write_b16_d16_hi v14, v12\n ds_read_i8_d16_hi v10, v14", 0x12800000, 0, 0),
            0xff80bbbbU);
}

}  // namespace
