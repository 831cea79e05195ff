package org.noisebake.spirv.binary;

import org.jspecify.annotations.Nullable;

/** The SPIR-V instructions that we know, by their names in the specification. */
public enum Opcode {
  // Debug text, which is dropped: drivers are faster without.
  SOURCE(3, Treatment.DEBUG),
  SOURCE_EXTENSION(4, Treatment.DEBUG),
  NAME(5, Treatment.DEBUG),
  MEMBER_NAME(6, Treatment.DEBUG),

  // Float arithmetic that is exact once it may not be fused.
  F_NEGATE(127, Treatment.FLOAT_ARITHMETIC),
  F_ADD(129, Treatment.FLOAT_ARITHMETIC),
  F_SUB(131, Treatment.FLOAT_ARITHMETIC),
  F_MUL(133, Treatment.FLOAT_ARITHMETIC),
  VECTOR_TIMES_SCALAR(142, Treatment.FLOAT_ARITHMETIC),

  // The module, its types and its constants.
  UNDEF(1),
  EXTENSION(10),
  EXT_INST_IMPORT(11),
  EXT_INST(12),
  MEMORY_MODEL(14),
  ENTRY_POINT(15),
  EXECUTION_MODE(16),
  CAPABILITY(17),
  TYPE_VOID(19),
  TYPE_BOOL(20),
  TYPE_INT(21),
  TYPE_FLOAT(22),
  TYPE_VECTOR(23),
  TYPE_IMAGE(25),
  TYPE_SAMPLED_IMAGE(27),
  TYPE_ARRAY(28),
  TYPE_RUNTIME_ARRAY(29),
  TYPE_STRUCT(30),
  TYPE_POINTER(32),
  TYPE_FUNCTION(33),
  CONSTANT_TRUE(41),
  CONSTANT_FALSE(42),
  CONSTANT(43),
  CONSTANT_COMPOSITE(44),
  CONSTANT_NULL(46),
  DECORATE(71),
  MEMBER_DECORATE(72),

  // Functions, memory and composites.
  FUNCTION(54),
  FUNCTION_PARAMETER(55),
  FUNCTION_END(56),
  FUNCTION_CALL(57),
  VARIABLE(59),
  LOAD(61),
  STORE(62, Treatment.EFFECT),
  ACCESS_CHAIN(65),
  VECTOR_SHUFFLE(79),
  COMPOSITE_CONSTRUCT(80),
  COMPOSITE_EXTRACT(81),
  COMPOSITE_INSERT(82),
  COPY_OBJECT(83),

  // Images, read at a given level.
  IMAGE_TEXEL_POINTER(60, Treatment.IMAGE),
  IMAGE_SAMPLE_EXPLICIT_LOD(88, Treatment.IMAGE),
  IMAGE_FETCH(95, Treatment.IMAGE),
  IMAGE_READ(98, Treatment.IMAGE),
  IMAGE_WRITE(99, Treatment.EFFECT),
  IMAGE(100, Treatment.IMAGE),

  // Conversions, and integer arithmetic without signed remainders.
  CONVERT_F_TO_U(109),
  CONVERT_F_TO_S(110),
  CONVERT_S_TO_F(111),
  CONVERT_U_TO_F(112),
  BITCAST(124),
  S_NEGATE(126),
  I_ADD(128),
  I_SUB(130),
  I_MUL(132),
  U_DIV(134),
  S_DIV(135),
  U_MOD(137),

  // Logic and comparisons.
  ANY(154),
  ALL(155),
  LOGICAL_EQUAL(164),
  LOGICAL_NOT_EQUAL(165),
  LOGICAL_OR(166),
  LOGICAL_AND(167),
  LOGICAL_NOT(168),
  SELECT(169),
  I_EQUAL(170),
  I_NOT_EQUAL(171),
  U_GREATER_THAN(172),
  S_GREATER_THAN(173),
  U_GREATER_THAN_EQUAL(174),
  S_GREATER_THAN_EQUAL(175),
  U_LESS_THAN(176),
  S_LESS_THAN(177),
  U_LESS_THAN_EQUAL(178),
  S_LESS_THAN_EQUAL(179),
  F_ORD_EQUAL(180),
  F_ORD_NOT_EQUAL(182),
  F_UNORD_NOT_EQUAL(183),
  F_ORD_LESS_THAN(184),
  F_ORD_GREATER_THAN(186),
  F_ORD_LESS_THAN_EQUAL(188),
  F_ORD_GREATER_THAN_EQUAL(190),

  // Bits.
  SHIFT_RIGHT_LOGICAL(194),
  SHIFT_RIGHT_ARITHMETIC(195),
  SHIFT_LEFT_LOGICAL(196),
  BITWISE_OR(197),
  BITWISE_XOR(198),
  BITWISE_AND(199),
  NOT(200),
  BIT_REVERSE(204),
  BIT_COUNT(205),

  // Barriers, and the atomics whose order cannot change what they leave.
  CONTROL_BARRIER(224, Treatment.EFFECT),
  ATOMIC_I_ADD(234, Treatment.EFFECT),
  ATOMIC_U_MIN(237, Treatment.EFFECT),
  ATOMIC_U_MAX(239, Treatment.EFFECT),
  ATOMIC_AND(240, Treatment.EFFECT),
  ATOMIC_OR(241, Treatment.EFFECT),

  // Control flow.
  PHI(245),
  LOOP_MERGE(246),
  SELECTION_MERGE(247),
  LABEL(248),
  BRANCH(249),
  BRANCH_CONDITIONAL(250),
  RETURN(253),
  RETURN_VALUE(254),
  UNREACHABLE(255),

  // What only the user's GLSL may have, which is translated before it joins a kernel.
  STRING(7, Treatment.REFUSED),
  LINE(8, Treatment.REFUSED),
  TYPE_MATRIX(24, Treatment.REFUSED),
  VECTOR_EXTRACT_DYNAMIC(77, Treatment.REFUSED),
  TRANSPOSE(84, Treatment.REFUSED),
  F_DIV(136, Treatment.REFUSED),
  S_MOD(139, Treatment.REFUSED),
  F_MOD(141, Treatment.REFUSED),
  MATRIX_TIMES_SCALAR(143, Treatment.REFUSED),
  VECTOR_TIMES_MATRIX(144, Treatment.REFUSED),
  MATRIX_TIMES_VECTOR(145, Treatment.REFUSED),
  MATRIX_TIMES_MATRIX(146, Treatment.REFUSED),
  OUTER_PRODUCT(147, Treatment.REFUSED),
  DOT(148, Treatment.REFUSED),
  I_ADD_CARRY(149, Treatment.REFUSED),
  I_SUB_BORROW(150, Treatment.REFUSED),
  U_MUL_EXTENDED(151, Treatment.REFUSED),
  S_MUL_EXTENDED(152, Treatment.REFUSED),
  IS_NAN(156, Treatment.REFUSED),
  IS_INF(157, Treatment.REFUSED),
  BIT_FIELD_INSERT(201, Treatment.REFUSED),
  BIT_FIELD_S_EXTRACT(202, Treatment.REFUSED),
  BIT_FIELD_U_EXTRACT(203, Treatment.REFUSED),
  SWITCH(251, Treatment.REFUSED),
  NO_LINE(317, Treatment.REFUSED);

  /** What is special about an instruction, as a kernel is checked, flattened and decorated. */
  private enum Treatment {
    KEPT,
    DEBUG,
    IMAGE,
    EFFECT,
    FLOAT_ARITHMETIC,
    REFUSED
  }

  private static final @Nullable Opcode[] BY_NUMBER = new Opcode[NO_LINE.number + 1];

  static {
    for (Opcode opcode : values()) {
      BY_NUMBER[opcode.number] = opcode;
    }
  }

  final int number;
  private final Treatment treatment;

  Opcode(int number) {
    this(number, Treatment.KEPT);
  }

  Opcode(int number, Treatment treatment) {
    this.number = number;
    this.treatment = treatment;
  }

  /** Whether a kernel may not have it. */
  public boolean isRefused() {
    return treatment == Treatment.REFUSED;
  }

  public boolean isFloatArithmetic() {
    return treatment == Treatment.FLOAT_ARITHMETIC;
  }

  public boolean isDebugText() {
    return treatment == Treatment.DEBUG;
  }

  public boolean declaresType() {
    return number >= TYPE_VOID.number && number <= TYPE_FUNCTION.number;
  }

  /** Whether it is a branch or a return, or the merge instruction that comes just before one. */
  public boolean endsBlock() {
    return number >= LOOP_MERGE.number && number <= UNREACHABLE.number && this != LABEL;
  }

  /** Whether it matters even if nothing uses its result. */
  public boolean hasEffect() {
    return treatment == Treatment.EFFECT;
  }

  /** Whether it has an effect or is about an image, and so cannot be taken apart or moved. */
  public boolean touchesMemory() {
    return hasEffect() || treatment == Treatment.IMAGE;
  }

  /** The opcode of an instruction, from its first word; null for one that is not listed. */
  static @Nullable Opcode of(int firstWord) {
    return (firstWord & 0xFFFF) < BY_NUMBER.length ? BY_NUMBER[firstWord & 0xFFFF] : null;
  }
}
