// Scalar arithmetic, logic and comparisons.
#include <algorithm>

#include "decode/instruction_set.hpp"
#include "isa/families.hpp"
#include "isa/scalar_source.hpp"

namespace hipemu {
namespace {

/// SCC as an operation sees it: 0 or 1, to read or to change.
using Scc = u32;

struct ScalarOperation {
  u64 (*compute)(u64 a, u64 b, Scc& scc);
  ValueType result;  ///< A flag goes to SCC.
  unsigned source_count;
  ValueType sources[2];
};

/// Departures from "destination = operation(sources)".
enum Form : unsigned {
  kPlain = 0,
  kSetsScc = 1,           ///< SCC tells whether the result is not zero.
  kReadsDestination = 2,  ///< The destination is also the last source.
  kShortImmediate = 4,    ///< A constant has 16 bits, and is extended as its type says.
};

template <class Function, class Result, class A, class B = A, class... MaybeScc>
ScalarOperation describe_typed(Function function, unsigned source_count) {
  static const Function stored = function;
  const auto compute = [](u64 a, [[maybe_unused]] u64 b, [[maybe_unused]] Scc& scc) {
    if constexpr (std::is_invocable_v<Function, A>) {
      return to_bits(stored(from_bits<A>(a)));
    } else if constexpr (sizeof...(MaybeScc) == 0) {
      return to_bits(stored(from_bits<A>(a), from_bits<B>(b)));
    } else {
      return to_bits(stored(from_bits<A>(a), from_bits<B>(b), scc));
    }
  };
  return {compute, kTypeOf<Result>, source_count, {kTypeOf<A>, kTypeOf<B>}};
}

template <class Function, class Result, class... Parameters>
ScalarOperation describe(Function function, Result (*)(Parameters...)) {
  return describe_typed<Function, Result, Parameters...>(function,
                                                         sizeof...(Parameters) == 1 ? 1 : 2);
}

ScalarSource take_source(Statement& statement, ValueType type, unsigned form) {
  Operand operand = statement.take_operand();
  if ((form & kShortImmediate) != 0 && operand.is_constant()) {
    operand = Operand::integer(type.is_signed ? i64{static_cast<i16>(operand.value)}
                                              : i64{static_cast<u16>(operand.value)});
  }
  return {operand, type};
}

InstructionPtr decode_alu(Statement& statement, const ScalarOperation& operation, unsigned form) {
  const unsigned dwords = operation.result.dwords();
  const unsigned destination =
      operation.result.is_flag() ? kScc : statement.take_scalar_registers(dwords);
  ScalarSource sources[2];
  for (unsigned i = 0; i < operation.source_count; ++i) {
    const bool is_destination = (form & kReadsDestination) != 0 && i + 1 == operation.source_count;
    sources[i] = is_destination
                     ? ScalarSource(Operand::scalar_register(destination, dwords), operation.result)
                     : take_source(statement, operation.sources[i], form);
  }
  return make_instruction([=, compute = operation.compute](Wave& wave) {
    const u64 result = compute(sources[0].read(wave), sources[1].read(wave), wave.sgpr[kScc]);
    wave.set_scalar(destination, dwords, result);
    if ((form & kSetsScc) != 0) wave.sgpr[kScc] = result != 0;
  });
}

[[gnu::noinline]] void define_operation(InstructionSet& set, std::string_view name,
                                        const ScalarOperation& operation, unsigned form) {
  set.define(name, [=](Statement& statement) { return decode_alu(statement, operation, form); });
}

/// `function` takes one or two values, and after two optionally an `Scc&`.
template <class Function>
void define(InstructionSet& set, std::string_view name, Function function, unsigned form = kPlain) {
  define_operation(set, name, describe(function, +function), form);
}

/// Defines "EXEC = operation(source, EXEC)", whose destination gets the old or the new EXEC.
void define_exec_update(InstructionSet& set, const std::string& name,
                        const ScalarOperation& operation, bool saves_old) {
  set.define(name, [=](Statement& statement) {
    const unsigned dwords = operation.result.dwords();
    const unsigned destination = statement.take_scalar_registers(dwords);
    const ScalarSource source(statement.take_operand(), operation.result);
    return make_instruction([=, compute = operation.compute](Wave& wave) {
      const u64 old_exec = wave.scalar(kExec, dwords);
      const u64 new_exec = compute(source.read(wave), old_exec, wave.sgpr[kScc]);
      wave.set_scalar(destination, dwords, saves_old ? old_exec : new_exec);
      wave.set_scalar(kExec, dwords, new_exec);
      wave.sgpr[kScc] = new_exec != 0;
    });
  });
}

void define_logic_forms(InstructionSet& set, const char* stem, const ScalarOperation& operation) {
  define_operation(set, bits_name(stem, operation.result), operation, kSetsScc);
  define_exec_update(set, bits_name(format("%s_saveexec", stem), operation.result), operation,
                     true);
  define_exec_update(set, bits_name(format("%s_wrexec", stem), operation.result), operation, false);
}

template <class T>
void define_logic(InstructionSet& set) {
  const auto logic = [&set](const char* stem, auto function) {
    define_logic_forms(set, stem, describe(function, +function));
  };
  logic("s_and", [](T a, T b) { return a & b; });
  logic("s_or", [](T a, T b) { return a | b; });
  logic("s_xor", [](T a, T b) { return a ^ b; });
  logic("s_nand", [](T a, T b) { return ~(a & b); });
  logic("s_nor", [](T a, T b) { return ~(a | b); });
  logic("s_xnor", [](T a, T b) { return ~(a ^ b); });
  logic("s_andn1", [](T a, T b) { return ~a & b; });
  logic("s_andn2", [](T a, T b) { return a & ~b; });
  logic("s_orn1", [](T a, T b) { return ~a | b; });
  logic("s_orn2", [](T a, T b) { return a | ~b; });
  define(set, bits_name<T>("s_not"), [](T a) { return ~a; }, kSetsScc);
}

/// One bit for each group of four: whether any of the four is set.
u64 quad_mask(u64 bits) {
  u64 quads = 0;
  for (unsigned quad = 0; quad < 16; ++quad) quads |= u64{(bits >> 4 * quad & 15) != 0} << quad;
  return quads;
}

/// Repeats each of the low bits `times` times.
u64 replicate_bits(u64 bits, unsigned times) {
  u64 result = 0;
  for (unsigned bit = 0; bit < 64; ++bit) result |= (bits >> bit / times & 1) << bit;
  return result;
}

template <class T>
void define_bit_operations(InstructionSet& set) {
  using Signed = std::make_signed_t<T>;
  static constexpr u32 kIndex = kBits<T> - 1;
  const auto select = [](T a, T b, Scc& scc) { return scc != 0 ? a : b; };
  define(set, bits_name<T>("s_mov"), [](T a) { return a; });
  define(set, bits_name<T>("s_cselect"), select);
  define(set, bits_name<T>("s_cmov"), select, kReadsDestination);

  define(set, bits_name<T>("s_lshl"), [](T a, u32 b) { return a << (b & kIndex); }, kSetsScc);
  define(set, bits_name<T>("s_lshr"), [](T a, u32 b) { return a >> (b & kIndex); }, kSetsScc);
  const auto shift_signed = [](Signed a, u32 b) { return a >> (b & kIndex); };
  define(set, typed_name<Signed>("s_ashr"), shift_signed, kSetsScc);

  const auto field = [](T a, u32 b) { return bit_field(a, b & kIndex, b >> 16 & 127); };
  const auto signed_field = [](Signed a, u32 b) { return bit_field(a, b & kIndex, b >> 16 & 127); };
  define(set, typed_name<T>("s_bfe"), field, kSetsScc);
  define(set, typed_name<Signed>("s_bfe"), signed_field, kSetsScc);
  define(set, bits_name<T>("s_bfm"),
         [](u32 width, u32 offset) -> T { return low_bits(width & kIndex) << (offset & kIndex); });

  const auto clear_bit = [](u32 bit, T a) { return a & ~(T{1} << (bit & kIndex)); };
  const auto set_bit = [](u32 bit, T a) { return a | T{1} << (bit & kIndex); };
  define(set, bits_name<T>("s_bitset0"), clear_bit, kReadsDestination);
  define(set, bits_name<T>("s_bitset1"), set_bit, kReadsDestination);
  define(set, bits_name<T>("s_bitcmp0"), [](T a, u32 b) { return !has_bit(a, b & kIndex); });
  define(set, bits_name<T>("s_bitcmp1"), [](T a, u32 b) { return has_bit(a, b & kIndex); });

  define(set, bits_name<T>("s_brev"), [](T a) { return __builtin_elementwise_bitreverse(a); });
  define(set, bits_name<T>("s_bcnt0_i32"), [](T a) { return count_ones(~a); }, kSetsScc);
  define(set, bits_name<T>("s_bcnt1_i32"), [](T a) { return count_ones(a); }, kSetsScc);
  define(set, bits_name<T>("s_ff0_i32"), [](T a) { return lowest_one(~a); });
  define(set, bits_name<T>("s_ff1_i32"), [](T a) { return lowest_one(a); });
  define(set, bits_name<T>("s_flbit_i32"), [](T a) { return leading_run(a); });
  define(set, bits_name<T>("s_quadmask"), [](T a) -> T { return quad_mask(a); }, kSetsScc);
  const auto whole_quads = [](T a) -> T { return replicate_bits(quad_mask(a), 4); };
  define(set, bits_name<T>("s_wqm"), whole_quads, kSetsScc);
}

/// Narrows an exact result to T, and sets SCC if it did not fit.
template <class T>
T note_overflow(i64 exact, Scc& scc) {
  scc = exact != static_cast<T>(exact);
  return static_cast<T>(exact);
}

template <int Shift>
void define_shifted_add(InstructionSet& set, std::string_view name) {
  define(set, name,
         [](u32 a, u32 b, Scc& scc) { return note_overflow<u32>((i64{a} << Shift) + b, scc); });
}

template <class T>
void define_arithmetic(InstructionSet& set) {
  define(set, typed_name<T>("s_add"),
         [](T a, T b, Scc& scc) { return note_overflow<T>(i64{a} + b, scc); });
  define(set, typed_name<T>("s_sub"),
         [](T a, T b, Scc& scc) { return note_overflow<T>(i64{a} - b, scc); });
  define(set, typed_name<T>("s_mul_hi"), [](T a, T b) -> u32 { return u64(a) * u64(b) >> 32; });
  define(set, typed_name<T>("s_min"), [](T a, T b, Scc& scc) {
    scc = a < b;
    return std::min(a, b);
  });
  define(set, typed_name<T>("s_max"), [](T a, T b, Scc& scc) {
    scc = a > b;
    return std::max(a, b);
  });
}

void define_comparison_forms(InstructionSet& set, const char* relation,
                             const ScalarOperation& operation) {
  const ValueType type = operation.sources[0];
  define_operation(set, typed_name(format("s_cmp_%s", relation), type), operation, kPlain);
  define_operation(set, typed_name(format("s_cmpk_%s", relation), type), operation,
                   kShortImmediate);
}

template <class T>
void define_comparisons(InstructionSet& set) {
  const auto compare = [&set](const char* relation, auto function) {
    define_comparison_forms(set, relation, describe(function, +function));
  };
  compare("eq", [](T a, T b) { return a == b; });
  compare("lg", [](T a, T b) { return a != b; });
  compare("lt", [](T a, T b) { return a < b; });
  compare("le", [](T a, T b) { return a <= b; });
  compare("gt", [](T a, T b) { return a > b; });
  compare("ge", [](T a, T b) { return a >= b; });
}

u32 magnitude(u32 bits) { return static_cast<i32>(bits) < 0 ? -bits : bits; }

void define_single_type_operations(InstructionSet& set) {
  define(set, "s_addc_u32",
         [](u32 a, u32 b, Scc& scc) { return note_overflow<u32>(i64{a} + b + scc, scc); });
  define(set, "s_subb_u32",
         [](u32 a, u32 b, Scc& scc) { return note_overflow<u32>(i64{a} - b - scc, scc); });
  define_shifted_add<1>(set, "s_lshl1_add_u32");
  define_shifted_add<2>(set, "s_lshl2_add_u32");
  define_shifted_add<3>(set, "s_lshl3_add_u32");
  define_shifted_add<4>(set, "s_lshl4_add_u32");
  const auto multiply = [](i32 a, i32 b) -> u32 { return i64{a} * b; };
  define(set, "s_mul_i32", multiply);
  define(set, "s_abs_i32", [](u32 a) { return magnitude(a); }, kSetsScc);
  define(set, "s_absdiff_i32", [](u32 a, u32 b) { return magnitude(a - b); }, kSetsScc);

  constexpr unsigned kUpdate = kShortImmediate | kReadsDestination;
  const auto add = [](i32 a, i32 b, Scc& scc) { return note_overflow<i32>(i64{a} + b, scc); };
  define(set, "s_movk_i32", [](i32 a) { return a; }, kShortImmediate);
  define(set, "s_cmovk_i32", [](i32 a, i32 b, Scc& scc) { return scc != 0 ? a : b; }, kUpdate);
  define(set, "s_addk_i32", add, kUpdate);
  define(set, "s_mulk_i32", multiply, kUpdate);

  define(set, "s_sext_i32_i8", [](i32 a) { return bit_field(a, 0, 8); });
  define(set, "s_sext_i32_i16", [](i32 a) { return bit_field(a, 0, 16); });
  define(set, "s_flbit_i32", [](i32 a) { return leading_run(a); });
  define(set, "s_flbit_i32_i64", [](i64 a) { return leading_run(a); });
  define(set, "s_bitreplicate_b64_b32", [](u32 a) { return replicate_bits(a, 2); });
  define(set, "s_pack_ll_b32_b16", [](u32 a, u32 b) { return join_halves(a, b); });
  define(set, "s_pack_lh_b32_b16", [](u32 a, u32 b) { return join_halves(a, b >> 16); });
  define(set, "s_pack_hl_b32_b16", [](u32 a, u32 b) { return join_halves(a >> 16, b); });
  define(set, "s_pack_hh_b32_b16", [](u32 a, u32 b) { return join_halves(a >> 16, b >> 16); });
}

/// Moves that add M0 to the number of their source or of their destination.
void define_relative_move(InstructionSet& set, const char* stem, ValueType type, bool to_indexed) {
  set.define(bits_name(stem, type), [=](Statement& statement) {
    const unsigned dwords = type.dwords();
    const unsigned destination = statement.take_scalar_registers(dwords);
    const Operand operand = statement.take_operand();
    const ScalarSource source(operand, type);
    return make_instruction([=](Wave& wave) {
      const u64 indexed = u64{to_indexed ? destination : operand.index} + wave.sgpr[kM0];
      if (indexed + dwords > kGeneralScalarRegisters) fault("register index out of range");
      if (to_indexed) {
        wave.set_scalar(indexed, dwords, source.read(wave));
      } else {
        wave.set_scalar(destination, dwords, wave.scalar(indexed, dwords));
      }
    });
  });
}

}  // namespace

void define_scalar_alu(InstructionSet& set) {
  define_logic<u32>(set);
  define_logic<u64>(set);
  define_bit_operations<u32>(set);
  define_bit_operations<u64>(set);
  define_arithmetic<i32>(set);
  define_arithmetic<u32>(set);
  define_comparisons<i32>(set);
  define_comparisons<u32>(set);
  define_comparisons<u64>(set);
  define_single_type_operations(set);
  for (const ValueType type : {kTypeOf<u32>, kTypeOf<u64>}) {
    define_relative_move(set, "s_movrels", type, false);
    define_relative_move(set, "s_movreld", type, true);
  }
}

}  // namespace hipemu
