#include "isa/vector_step.hpp"

#include "isa/float_math.hpp"

namespace hipemu {
namespace {

u16 indexed_register(unsigned index, unsigned amount, unsigned dwords) {
  if (index + amount > kVectorRegisters - dwords) fault("register index out of range");
  return index + amount;
}

template <class Float>
void scale_and_clamp(Row* rows, unsigned lanes, double scale, bool clamps) {
  for_all_lanes(lanes, [&](std::size_t lane) {
    double value = scale * read_lane<Float>(rows, lane);
    if (clamps) value = value > 0 ? __builtin_fmin(value, 1) : 0;  // NaN becomes 0.
    write_lane(rows, lane, static_cast<Float>(value));
  });
}

[[gnu::noinline]] void apply_output_modifiers(const VectorStep& step, Row* rows, unsigned lanes) {
  if (step.type.bits == 16) scale_and_clamp<f16>(rows, lanes, step.scale, step.clamps);
  if (step.type.bits == 32) scale_and_clamp<float>(rows, lanes, step.scale, step.clamps);
  if (step.type.bits == 64) scale_and_clamp<double>(rows, lanes, step.scale, step.clamps);
}

// The bits of MODE that keep the denormals of floats.
constexpr unsigned kKeepsInputs = 4;
constexpr unsigned kKeepsResults = 5;

u8 flushable_operands(const VectorOperation& operation) {
  if (operation.sees_denormals) return 0;
  const auto is_single = [](ValueType type) { return type.is_float && type.bits == 32; };
  u8 operands = is_single(operation.result) ? 8 : 0;
  for (unsigned i = 0; i < operation.source_count; ++i) {
    if (is_single(operation.sources[i])) operands |= 1 << i;
  }
  return operands;
}

[[gnu::noinline]] const Row* flush(const Row* from, Row* to, unsigned lanes) {
  for_all_lanes(lanes, [&](std::size_t lane) {
    write_lane(to, lane, flushed(read_lane<float>(from, lane)));
  });
  return to;
}

/// Turns `value` into the whole new content of a register that held `old`.
[[gnu::noinline]] void place_in_field(Row& __restrict value, const Row& old, Field field,
                                      Unused unused, unsigned lanes) {
  const u32 field_bits = low_bits(field.width) << field.shift;
  const u32 kept = unused == Unused::preserved ? ~field_bits : 0;
  const u32 taken = unused == Unused::sign_extended ? ~u32{0} : field_bits;
  const u32 spare = 32 - field.width;
  for_all_lanes(lanes, [&](std::size_t lane) {
    const u32 extended = static_cast<i32>(value[lane] << spare) >> spare;
    value[lane] = (extended << field.shift & taken) | (old[lane] & kept);
  });
}

/// Executes `step` with the index of s_set_gpr_idx_on added to the operands that it chose.
[[gnu::noinline]] void execute_indexed(const VectorStep& unindexed, Wave& wave) {
  const u32 m0 = wave.sgpr[kM0];
  const VectorStep step = unindexed.indexed(bit_field(m0, 12, 4), bit_field(m0, 0, 8));
  VectorResult result;
  step.compute(wave, result);
  step.commit(wave, result);
}

}  // namespace

VectorSource::VectorSource(const Operand& operand, ValueType type, Field field)
    : is_vector_(operand.kind == Operand::Kind::vector),
      is_modified_(operand.has_modifiers() || !field.is_whole()),
      sign_extends_(operand.sign_extend),
      type_(type),
      field_(field),
      index_(operand.index) {
  if (!is_vector_) {
    scalar_ = ScalarSource(operand, type);
  } else if (type.is_flag() || operand.dwords != type.dwords()) {
    fault("unknown operand");
  }
  const u32 sign = type.bits == 16 ? 0x8000 : 0x8000'0000;
  cleared_sign_ = operand.absolute ? sign : 0;
  flipped_sign_ = operand.negate ? sign : 0;
  is_plain_ = is_vector_ && !is_modified_;
  is_plain_scalar_ = !is_vector_ && !is_modified_ && !type.is_flag() && type.dwords() == 1;
}

VectorSource VectorSource::dword_of(Operand operand, ValueType type, bool high) {
  if (operand.is_constant()) {
    operand.value = operand.constant_bits(type) >> (high ? 32 : 0);
    operand.kind = Operand::Kind::integer;
  } else {
    operand.index += high ? 1 : 0;
    operand.dwords = 1;
  }
  return {operand, type};
}

VectorSource VectorSource::widened_half(const Operand& operand, bool high) {
  VectorSource source(operand, kTypeOf<f16>, Field::half(high));
  source.widens_half_ = true;
  return source;
}

void VectorSource::add_to_index(unsigned amount) {
  if (is_vector_) index_ = indexed_register(index_, amount, dwords());
}

const Row* VectorSource::fetch_raw(const Wave& wave, Row* buffer) const {
  if (is_vector_) return &wave.vgpr[index_];
  const u64 value = scalar_.read(wave);
  if (type_.is_flag()) {
    unpack_flags(buffer[0], value, wave.lanes);
  } else {
    broadcast(buffer[0], static_cast<u32>(value), wave.lanes);
    if (type_.bits == 64) broadcast(buffer[1], static_cast<u32>(value >> 32), wave.lanes);
  }
  return buffer;
}

[[gnu::noinline]] const Row* VectorSource::modify(const Row* rows, Row* buffer,
                                                  unsigned lanes) const {
  // Only the last dword holds a sign, and only a single dword has fields.
  const unsigned last = dwords() - 1;
  if (last != 0) copy_row(buffer[0], rows[0], lanes);
  const u32 spare = 32 - field_.width;
  const u32 left = spare - field_.shift;
  const u32 kept = (sign_extends_ ? ~u32{0} : low_bits(field_.width)) & ~cleared_sign_;
  const u32 flipped = flipped_sign_;
  // A row of its own, since `rows` may be `buffer`, which would keep the loop from being
  // vectorised.
  Row value;
  for_all_lanes(lanes, [&](std::size_t lane) {
    value[lane] = (static_cast<i32>(rows[last][lane] << left) >> spare & kept) ^ flipped;
  });
  if (widens_half_) {
    for_all_lanes(lanes, [&](std::size_t lane) {
      write_lane<float>(&value, lane, read_lane<f16>(&value, lane));
    });
  }
  copy_row(buffer[last], value, lanes);
  return buffer;
}

[[gnu::noinline]] const Row* VectorSource::prepare(const Wave& wave, Row* buffer) const {
  const Row* rows = fetch_raw(wave, buffer);
  return is_modified_ ? modify(rows, buffer, wave.lanes) : rows;
}

VectorStep::VectorStep(const VectorOperation& operation)
    : loop(operation.loop),
      type(operation.result),
      writes_exec(operation.writes_exec),
      has_carry(operation.has_carry),
      flushable(flushable_operands(operation)) {}

void VectorStep::take_output_modifiers(Statement& statement, const VectorOperation& operation) {
  if (type.is_float) {
    clamps = statement.take_flag("clamp");
    scale = static_cast<float>(statement.take_number("mul").value_or(1)) /
            static_cast<float>(statement.take_number("div").value_or(1));
  } else if (operation.saturating_loop != nullptr && statement.take_flag("clamp")) {
    loop = operation.saturating_loop;
  }
}

VectorStep VectorStep::indexed(u32 operands, u32 amount) const {
  VectorStep step = *this;
  for (unsigned i = 0; i < 3; ++i) {
    if (has_bit(operands, i)) step.sources[i].add_to_index(amount);
  }
  if (has_bit(operands, 3) && !type.is_flag()) {
    step.destination = indexed_register(destination, amount, type.dwords());
  }
  return step;
}

void VectorStep::compute(const Wave& wave, VectorResult& result) const {
  Row buffers[3][2];
  const Row* first = nullptr;
  result.lanes = wave.exec();
  if (dpp) {
    result.lanes = dpp->permute(buffers[0], sources[0].fetch_raw(wave, buffers[0]),
                                sources[0].dwords(), result.lanes);
    first = sources[0].modify(buffers[0], buffers[0], wave.lanes);
  } else {
    first = sources[0].fetch(wave, buffers[0]);
  }
  const Row* rows[] = {first, sources[1].fetch(wave, buffers[1]),
                       sources[2].fetch(wave, buffers[2])};
  for (unsigned i = 0; flushable != 0 && i < 3 && !has_bit(wave.mode, kKeepsInputs); ++i) {
    if (has_bit(u32{flushable}, i)) rows[i] = flush(rows[i], buffers[i], wave.lanes);
  }
  loop(result.rows, rows[0], rows[1], rows[2], wave.lanes);
  if (has_bit(u32{flushable}, 3) && !has_bit(wave.mode, kKeepsResults)) {
    flush(result.rows, result.rows, wave.lanes);
  }
  if (clamps || scale != 1) apply_output_modifiers(*this, result.rows, wave.lanes);
}

void VectorStep::commit(Wave& wave, VectorResult& result) const {
  if (type.is_flag()) {
    const LaneMask mask = pack_flags(result.rows[0], wave.lanes) & result.lanes;
    wave.set_scalar(destination, wave.mask_dwords(), mask);
    if (writes_exec) wave.set_exec(mask);
    return;
  }
  Row* registers = &wave.vgpr[destination];
  if (!field.is_whole()) place_in_field(result.rows[0], registers[0], field, unused, wave.lanes);
  if (result.lanes == wave.all_lanes()) {
    copy_row(registers[0], result.rows[0], wave.lanes);
    if (type.bits == 64) copy_row(registers[1], result.rows[1], wave.lanes);
  } else {
    copy_lanes(registers[0], result.rows[0], result.lanes, wave.lanes);
    if (type.bits == 64) copy_lanes(registers[1], result.rows[1], result.lanes, wave.lanes);
  }
  if (has_carry) {
    wave.set_scalar(carry_destination, wave.mask_dwords(),
                    pack_flags(result.rows[kCarryRow], wave.lanes) & result.lanes);
  }
}

[[gnu::flatten, gnu::noinline]] void VectorStep::execute(Wave& wave) const {
  if (wave.indexes_registers) return execute_indexed(*this, wave);
  VectorResult result;
  compute(wave, result);
  commit(wave, result);
}

namespace {

[[gnu::always_inline]] inline bool takes_long_way(const VectorStep& step, const Wave& wave) {
  return wave.indexes_registers ||
         (step.flushable != 0 && bit_field(wave.mode, kKeepsInputs, 2) != 3);
}

[[gnu::always_inline]] inline void run_loop(const VectorStep& step, const Wave& wave, Row* result) {
  Row buffers[3][2];
  step.loop(result, step.sources[0].fetch(wave, buffers[0]),
            step.sources[1].fetch(wave, buffers[1]), step.sources[2].fetch(wave, buffers[2]),
            wave.lanes);
}

}  // namespace

// Most instructions are plain, and have shorter ways than VectorStep::execute.
InstructionPtr make_single(const VectorStep& step) {
  if (step.is_plain() && !step.type.is_flag()) {
    return make_instruction([step](Wave& wave) {
      if (takes_long_way(step, wave)) return step.execute(wave);
      Row* const registers = &wave.vgpr[step.destination];
      const LaneMask exec = wave.exec();
      const bool is_whole = exec == wave.all_lanes();
      Row result[2];
      run_loop(step, wave, is_whole ? registers : result);
      if (is_whole) return;
      copy_lanes(registers[0], result[0], exec, wave.lanes);
      if (step.type.bits == 64) copy_lanes(registers[1], result[1], exec, wave.lanes);
    });
  }
  if (step.is_plain() && !step.writes_exec) {
    return make_instruction([step](Wave& wave) {
      if (takes_long_way(step, wave)) return step.execute(wave);
      Row flags;
      run_loop(step, wave, &flags);
      wave.set_scalar(step.destination, wave.mask_dwords(),
                      pack_flags(flags, wave.lanes) & wave.exec());
    });
  }
  return make_instruction([step](Wave& wave) { step.execute(wave); });
}

InstructionPtr make_pair(const VectorStep& first, const VectorStep& second) {
  return make_instruction([first, second](Wave& wave) {
    if (wave.indexes_registers) fault("register indexing of a packed instruction is not emulated");
    VectorResult results[2];
    first.compute(wave, results[0]);
    second.compute(wave, results[1]);
    first.commit(wave, results[0]);
    second.commit(wave, results[1]);
  });
}

}  // namespace hipemu
