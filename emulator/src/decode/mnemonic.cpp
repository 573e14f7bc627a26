#include "decode/mnemonic.hpp"

namespace hipemu {
namespace {

struct Renaming {
  std::string_view gfx11;
  std::string_view gfx9;
};

// Parts of mnemonics. The first that occurs is replaced.
constexpr Renaming kRenamings[] = {
    {"s_and_not0_", "s_andn1_"},
    {"s_and_not1_", "s_andn2_"},
    {"s_or_not0_", "s_orn1_"},
    {"s_or_not1_", "s_orn2_"},
    {"s_ctz_i32_", "s_ff1_i32_"},
    {"s_clz_i32_u", "s_flbit_i32_b"},
    {"s_cls_i32", "s_flbit_i32"},
    {"_nc_", "_"},
    {"v_add_co_ci_", "v_addc_co_"},
    {"v_sub_co_ci_", "v_subb_co_"},
    {"v_subrev_co_ci_", "v_subbrev_co_"},
    {"v_ctz_i32_", "v_ffbl_"},
    {"v_clz_i32_", "v_ffbh_"},
    {"v_cls_", "v_ffbh_"},
    {"v_cvt_floor_", "v_cvt_flr_"},
    {"v_cvt_nearest_", "v_cvt_rpi_"},
    {"v_cvt_pk_norm_", "v_cvt_pknorm_"},
    {"v_cvt_pk_rtz_", "v_cvt_pkrtz_"},
    {"_dot2acc_", "_dot2c_"},
    {"_dx9_zero_", "_legacy_"},
    {"_t_f", "_tru_f"},
    {"ds_load_2addr_stride64_", "ds_read2st64_"},
    {"ds_load_2addr_", "ds_read2_"},
    {"ds_load_", "ds_read_"},
    {"ds_store_2addr_stride64_", "ds_write2st64_"},
    {"ds_store_2addr_", "ds_write2_"},
    {"ds_store_", "ds_write_"},
    {"ds_storexchg_", "ds_wrxchg_"},
};

std::string_view without_encoding(std::string_view mnemonic) {
  // In this order, because of `_e64_dpp`.
  for (const std::string_view suffix : {"_dpp", "_sdwa", "_e32", "_e64"}) {
    if (mnemonic.size() > suffix.size() &&
        mnemonic.substr(mnemonic.size() - suffix.size()) == suffix) {
      mnemonic.remove_suffix(suffix.size());
    }
  }
  return mnemonic;
}

}  // namespace

std::string canonical_mnemonic(std::string_view spelling, const Target& target) {
  std::string mnemonic(without_encoding(spelling));
  if (!target.is_gfx11()) return mnemonic;
  for (const auto& [gfx11, gfx9] : kRenamings) {
    const std::size_t position = mnemonic.find(gfx11);
    if (position == std::string::npos) continue;
    mnemonic.replace(position, gfx11.size(), gfx9);
    break;
  }
  return mnemonic;
}

}  // namespace hipemu
