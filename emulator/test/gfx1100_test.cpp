// Single gfx1100 instructions with known results, where they differ from gfx942's.
#include "assembly.hpp"

namespace {

constexpr char kTarget[] = "gfx1100";
using Gfx1100 = TargetTest<kTarget>;

#define RUN(code, a, b, c) RUN_ASSEMBLY(ON_GFX1100(code), a, b, c)

/// The result in lane 0.
#define VECTOR(code, a, b, c) RUN(code, a, b, c)[0]

/// What `code` leaves in s[20:21], which start as 0.
#define SCALAR(code)                                                           \
  VECTOR("s_mov_b64 s[20:21], 0\n" code                                        \
         "\n s_mov_b32 exec_lo, -1\n v_mov_b32 v10, s20\n v_mov_b32 v11, s21", \
         0, 0, 0)

#define LANES(code) RUN(code, 0, 0, 0)

/// Runs `code` with a selector in s[20:21] that makes each lane read position 15 less its own.
#define REVERSING(code) LANES("s_mov_b32 s20, 0x89abcdef\n s_mov_b32 s21, 0x01234567\n" code)

TEST_F(Gfx1100, DualIssueReadsBeforeItWrites) {
  EXPECT_EQ(VECTOR("v_dual_mov_b32 v10, v11 :: v_dual_mov_b32 v11, v10", 0, 0, 0),
            0xaaaabbbb00000000U);
  EXPECT_EQ(VECTOR("v_dual_mov_b32 v10, v12 :: v_dual_add_nc_u32 v11, 1, v10", 7, 0, 0),
            0xaaaabbbc00000007U);
}

TEST_F(Gfx1100, DualIssueHasUnwrittenOperands) {
  EXPECT_EQ(RUN("s_mov_b32 vcc_lo, 2\n v_dual_cndmask_b32 v10, v12, v13 :: v_dual_cndmask_b32 v11, "
                "v13, v12",
                1, 2, 0),
            each_lane([](unsigned lane) { return lane == 1 ? 0x100000002U : 0x200000001U; }));
  EXPECT_EQ(VECTOR("v_mov_b32 v11, 1.0\n v_dual_fmamk_f32 v10, v12, 0x40400000, v14 :: "
                   "v_dual_fmac_f32 v11, v13, v13",
                   0x40000000, 0x40000000, 0x3f800000),
            0x40a0000040e00000U);
}

TEST_F(Gfx1100, HalvesAreRegistersOfTheirOwn) {
  EXPECT_EQ(VECTOR("v_mov_b16 v10.l, v12.h", 0x12345678, 0, 0), 0xaaaa1234U);
  EXPECT_EQ(VECTOR("v_add_f16 v10.h, v12.h, v13.l", 0x3c000000, 0x4000, 0), 0x4200bbbbU);
  EXPECT_EQ(VECTOR("v_add_f16 v10.l, -|v12.h|, v13.h", 0xbc000000, 0x42000000, 0), 0xaaaa4000U);
  EXPECT_EQ(VECTOR("v_add_nc_u16 v10.l, v12.l, v13.l", 0x1ffff, 0x10003, 0), 0xaaaa0002U);
  EXPECT_EQ(VECTOR("v_cvt_f16_f32 v10.l, v12", 0x3f800000, 0, 0), 0xaaaa3c00U);
  EXPECT_EQ(VECTOR("v_cvt_i32_i16 v10, v12.h", 0x80000001, 0, 0), 0xffff8000U);
  EXPECT_EQ(VECTOR("v_swap_b16 v10.l, v10.h", 0, 0, 0), 0xbbbbaaaaU);
  EXPECT_EQ(VECTOR("v_cmp_eq_u16 vcc_lo, v12.h, v13.l\n v_cndmask_b16 v10.h, v12.l, v13.h, vcc_lo",
                   0x50001, 0x20005, 0),
            0x2bbbbU);
}

TEST_F(Gfx1100, HalfAccumulatesIntoItsOwnHalf) {
  EXPECT_EQ(
      VECTOR("v_mov_b32 v10, v14\n v_fmac_f16 v10.h, v12.l, v13.l", 0x4000, 0x4000, 0x3c004000),
      0x45004000U);
}

TEST_F(Gfx1100, CmpxWritesOnlyExec) {
  EXPECT_EQ(SCALAR("s_mov_b32 vcc_lo, 0x55\n s_mov_b32 exec_lo, 0xfe\n v_cmpx_gt_u32 3, v15\n "
                   "s_mov_b32 s20, exec_lo\n s_mov_b32 s21, vcc_lo"),
            0x5500000006U);
  EXPECT_EQ(SCALAR("v_cmpx_lt_u32_e64 v15, 4\n s_mov_b32 s20, exec_lo"), 0xfU);
}

TEST_F(Gfx1100, MasksTakeOneRegister) {
  EXPECT_EQ(SCALAR("s_mov_b32 s21, 7\n v_cmp_eq_u32 s20, v15, v15"), 0x7ffffffffU);
  EXPECT_EQ(SCALAR("s_mov_b64 vcc, -1\n s_mov_b32 vcc_lo, 0\n s_cbranch_vccz 1\n s_mov_b32 s20, "
                   "1\n s_mov_b32 s21, 2"),
            0x200000000U);
}

TEST_F(Gfx1100, NullDiscardsAndReadsZero) {
  EXPECT_EQ(
      VECTOR("v_add_co_u32 v10, null, -1, v12\n v_add_co_ci_u32 v11, null, 5, v12, null", 2, 0, 0),
      0x700000001U);
}

TEST_F(Gfx1100, RenamedInstructionsKeepTheirMeaning) {
  EXPECT_EQ(SCALAR("s_and_not1_b32 s20, 12, 10\n s_or_not1_b32 s21, 1, -3"), 0x300000004U);
  EXPECT_EQ(
      SCALAR("s_mov_b32 exec_lo, 12\n s_and_not0_saveexec_b32 s20, 10\n s_mov_b32 s21, exec_lo"),
      0x40000000cU);
  EXPECT_EQ(
      SCALAR("s_mov_b32 exec_lo, 12\n s_and_not1_saveexec_b32 s20, 10\n s_mov_b32 s21, exec_lo"),
      0x20000000cU);
  EXPECT_EQ(SCALAR("s_clz_i32_u32 s20, 8\n s_ctz_i32_b32 s21, 8"), 0x30000001cU);
  EXPECT_EQ(VECTOR("v_cls_i32 v10, v12\n v_clz_i32_u32 v11, v12", 0xfffffff0, 0, 0), 28U);
  EXPECT_EQ(
      VECTOR("s_mov_b32 vcc_lo, 1\n v_subrev_co_ci_u32 v10, vcc_lo, v12, v13, vcc_lo", 2, 10, 0),
      7U);
}

TEST_F(Gfx1100, NewArithmetic) {
  EXPECT_EQ(VECTOR("v_minmax_i32 v10, v12, v13, v14\n v_maxmin_i32 v11, v12, v13, v14", 1, 3, 5),
            0x300000005U);
  EXPECT_EQ(VECTOR("v_dot4_i32_iu8 v10, v12, v13, v14 neg_lo:[1,0,0]", 0x02ff, 0x03ff, 1000), 751U);
  EXPECT_EQ(VECTOR("v_dot2_f32_bf16 v10, v12, v13, v14", 0x40003f80, 0x40404000, 0x3f800000),
            0x41100000U);
  EXPECT_EQ(VECTOR("v_add_f64 v[10:11], 100.5, v[12:13]", 0, 0, 0), 0x4059200000000000U);
}

TEST_F(Gfx1100, InlineFloatsTakeTheFormatOfADotProductsElements) {
  EXPECT_EQ(VECTOR("v_dot2acc_f32_f16 v11, 1.0, v12", 0x42004000, 0, 0), 0x40000000aaaabbbbU);
  EXPECT_EQ(VECTOR("v_dot2_bf16_bf16 v10.l, 1.0, v12, 1.0", 0x40804000, 0, 0), 0xaaaa4040U);
}

TEST_F(Gfx1100, RelativeMovesAddM0) {
  EXPECT_EQ(VECTOR("s_mov_b32 m0, 2\n v_movrels_b32 v10, v12", 1, 2, 3), 3U);
  EXPECT_EQ(VECTOR("s_mov_b32 m0, 1\n v_movreld_b32 v10, v12", 1, 2, 3), 0x1aaaabbbbU);
  EXPECT_EQ(VECTOR("s_mov_b32 m0, 0x10002\n v_movrelsd_2_b32 v10, v12", 1, 2, 3), 0x3aaaabbbbU);
}

TEST_F(Gfx1100, DppPatterns) {
  EXPECT_EQ(LANES("v_mov_b32_dpp v10, v15 row_share:5"),
            each_lane([](unsigned lane) { return lane / 16 * 16 + 5; }));
  EXPECT_EQ(LANES("v_mov_b32_dpp v10, v15 row_xmask:9 row_mask:0x2"),
            each_lane([](unsigned lane) { return lane < 16 ? kOld : lane ^ 9; }));
  EXPECT_EQ(LANES("v_mov_b32_dpp v10, v15 dpp8:[1,2,3,4,5,6,7,0]"),
            each_lane([](unsigned lane) { return lane / 8 * 8 + (lane + 1) % 8; }));
  EXPECT_EQ(LANES("v_add3_u32_e64_dpp v10, v15, v15, v15 row_shr:1"),
            each_lane([](unsigned lane) { return lane % 16 == 0 ? kOld : 3 * lane - 1; }));
}

TEST_F(Gfx1100, DppFetchesAnInactiveSourceOnlyOnRequest) {
  EXPECT_EQ(LANES("s_mov_b32 exec_lo, 1\n v_mov_b32_dpp v10, v15 row_share:5")[0], kOld);
  EXPECT_EQ(LANES("s_mov_b32 exec_lo, 1\n v_mov_b32_dpp v10, v15 row_share:5 fi:1")[0], 5U);
  EXPECT_EQ(LANES("s_mov_b32 exec_lo, 1\n v_mov_b32_dpp v10, v15 dpp8:[5,0,0,0,0,0,0,0]")[0], 0U);
  EXPECT_EQ(LANES("s_mov_b32 exec_lo, 1\n v_mov_b32_dpp v10, v15 dpp8:[5,0,0,0,0,0,0,0] fi:1")[0],
            5U);
}

TEST_F(Gfx1100, PermlaneReadsItsOwnRowOrTheOther) {
  EXPECT_EQ(REVERSING("v_permlane16_b32 v10, v15, s20, s21"),
            each_lane([](unsigned lane) { return lane ^ 15; }));
  EXPECT_EQ(REVERSING("v_mov_b32 v10, v15\n v_permlanex16_b32 v10, v10, s20, s21"),
            each_lane([](unsigned lane) { return 31 - lane; }));
  EXPECT_EQ(LANES("v_permlane64_b32 v10, v15"), each_lane([](unsigned) { return kOld; }));
}

TEST_F(Gfx1100, PermlaneTreatsAnInactiveSourceAsOpSelSays) {
  EXPECT_EQ(REVERSING("s_mov_b32 exec_lo, 1\n v_permlanex16_b32 v10, v15, s20, s21")[0], kOld);
  EXPECT_EQ(
      REVERSING("s_mov_b32 exec_lo, 1\n v_permlanex16_b32 v10, v15, s20, s21 op_sel:[1,0]")[0],
      31U);
  EXPECT_EQ(
      REVERSING("s_mov_b32 exec_lo, 1\n v_permlanex16_b32 v10, v15, s20, s21 op_sel:[0,1]")[0], 0U);
}

TEST_F(Gfx1100, LaneNumbersWrapAt32) {
  EXPECT_EQ(LANES("v_lshlrev_b32 v12, 2, v15\n ds_bpermute_b32 v10, v12, v15 offset:8"),
            each_lane([](unsigned lane) { return (lane + 2) % 32; }));
  EXPECT_EQ(SCALAR("v_readlane_b32 s20, v15, 40"), 8U);
}

TEST_F(Gfx1100, CompareStoreTakesTheNewValueFirst) {
  EXPECT_EQ(
      VECTOR(
          "ds_store_b32 v14, v12\n ds_cmpstore_rtn_b32 v11, v14, v13, v12\n ds_load_b32 v10, v14",
          5, 6, 0),
      0x500000006U);
  EXPECT_EQ(
      VECTOR(
          "ds_store_b32 v14, v12\n ds_cmpstore_rtn_b32 v11, v14, v12, v13\n ds_load_b32 v10, v14",
          5, 6, 0),
      0x500000005U);
}

TEST_F(Gfx1100, HalfLoadsKeepTheOtherHalf) {
  EXPECT_EQ(VECTOR("ds_store_b16_d16_hi v14, v12\n ds_load_i8_d16 v10, v14", 0x12800000, 0, 0),
            0xaaaaff80U);
  EXPECT_EQ(
      VECTOR("s_mov_b64 s[20:21], src_shared_base\n v_mov_b32 v13, s21\n flat_store_d16_hi_b16 "
             "v[12:13], v14\n flat_load_d16_hi_u8 v10, v[12:13] offset:1",
             0, 0, 0x82340000),
      0x82bbbbU);
}

TEST_F(Gfx1100, RealTimeAdvances) {
  const u64 earlier =
      SCALAR("s_sendmsg_rtn_b64 s[20:21], sendmsg(MSG_RTN_GET_REALTIME)\n s_waitcnt lgkmcnt(0)");
  EXPECT_GT(
      SCALAR("s_sendmsg_rtn_b64 s[20:21], sendmsg(MSG_RTN_GET_REALTIME)\n s_waitcnt lgkmcnt(0)"),
      earlier);
}

}  // namespace
