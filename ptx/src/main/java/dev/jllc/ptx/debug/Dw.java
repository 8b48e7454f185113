package dev.jllc.ptx.debug;

import dev.jllc.ir.AddressSpace;
import dev.jllc.ir.MetadataNode;
import java.util.List;

/** The numbers of the DWARF standard, and of NVIDIA's additions to it. */
final class Dw {
  /** Attributes. */
  enum At {
    LOCATION(0x02),
    NAME(0x03),
    BYTE_SIZE(0x0b),
    BIT_OFFSET(0x0c),
    BIT_SIZE(0x0d),
    STMT_LIST(0x10),
    LOW_PC(0x11),
    HIGH_PC(0x12),
    LANGUAGE(0x13),
    COMP_DIR(0x1b),
    CONST_VALUE(0x1c),
    CONTAINING_TYPE(0x1d),
    INLINE(0x20),
    PRODUCER(0x25),
    UPPER_BOUND(0x2f),
    ABSTRACT_ORIGIN(0x31),
    ADDRESS_CLASS(0x33),
    ARTIFICIAL(0x34),
    DATA_MEMBER_LOCATION(0x38),
    DECL_FILE(0x3a),
    DECL_LINE(0x3b),
    DECLARATION(0x3c),
    ENCODING(0x3e),
    EXTERNAL(0x3f),
    FRAME_BASE(0x40),
    TYPE(0x49),
    CALL_COLUMN(0x57),
    CALL_FILE(0x58),
    CALL_LINE(0x59),
    MIPS_LINKAGE_NAME(0x2007);

    final int code;

    At(int code) {
      this.code = code;
    }
  }

  static final int FORM_ADDR = 0x01;
  static final int FORM_DATA4 = 0x06;
  static final int FORM_STRING = 0x08;
  static final int FORM_BLOCK1 = 0x0a;
  static final int FORM_DATA1 = 0x0b;
  static final int FORM_FLAG = 0x0c;
  static final int FORM_SDATA = 0x0d;
  static final int FORM_UDATA = 0x0f;
  static final int FORM_REF4 = 0x13;

  static final int OP_ADDR = 0x03;
  static final int OP_CONSTS = 0x11;
  static final int OP_PLUS_UCONST = 0x23;
  static final int OP_REGX = 0x90;
  static final int OP_BREGX = 0x92;
  static final int OP_CALL_FRAME_CFA = 0x9c;
  static final int OP_STACK_VALUE = 0x9f;

  static final int CLASS_REGISTER = 2;
  static final int CLASS_CONSTANT = 4;
  static final int CLASS_GLOBAL = 5;
  static final int CLASS_LOCAL = 6;
  static final int CLASS_SHARED = 8;
  static final int CLASS_GENERIC = 12;

  // Each name stands at its number.
  private static final List<String> TAGS =
      words(
          """
      - array_type class_type entry_point enumeration_type formal_parameter - - imported_declaration - label
      lexical_block - member - pointer_type reference_type compile_unit string_type structure_type -
      subroutine_type typedef union_type unspecified_parameters variant common_block common_inclusion
      inheritance inlined_subroutine module ptr_to_member_type set_type subrange_type with_stmt
      access_declaration base_type catch_block const_type constant enumerator file_type friend namelist
      namelist_item packed_type subprogram template_type_parameter template_value_parameter thrown_type
      try_block variant_part variable volatile_type dwarf_procedure restrict_type interface_type namespace
      imported_module unspecified_type partial_unit imported_unit - condition shared_type type_unit
      rvalue_reference_type template_alias coarray_type generic_subrange dynamic_type atomic_type
      """);
  private static final List<String> ENCODINGS =
      words(
          """
      - address boolean complex_float float signed signed_char unsigned unsigned_char imaginary_float
      packed_decimal numeric_string edited signed_fixed unsigned_fixed decimal_float UTF
      """);
  private static final List<String> LANGUAGES =
      words(
          """
      - C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 Ada95
      Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03
      C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan C_plus_plus_14 Fortran03 Fortran08
      """);

  private Dw() {}

  private static List<String> words(String text) {
    return List.of(text.strip().split("\\s+", -1));
  }

  /** The number of a tag such as {@code member}; 0 where it is unknown. */
  static int tag(String name) {
    return Math.max(0, TAGS.indexOf(name));
  }

  /** A node's {@code tag} field, or {@code otherwise} where it has none that is known. */
  static int tag(MetadataNode node, String otherwise) {
    return numbered(node, "tag", "DW_TAG_", TAGS, otherwise);
  }

  static int encoding(MetadataNode type) {
    return numbered(type, "encoding", "DW_ATE_", ENCODINGS, "unsigned");
  }

  static int language(MetadataNode unit) {
    return numbered(unit, "language", "DW_LANG_", LANGUAGES, "C_plus_plus");
  }

  private static int numbered(
      MetadataNode node, String field, String prefix, List<String> names, String otherwise) {
    long number = Math.max(node.number(field), names.indexOf(node.text(field).replace(prefix, "")));
    return number > 0 && number < names.size() ? (int) number : names.indexOf(otherwise);
  }

  static int addressClass(int addressSpace) {
    return switch (addressSpace) {
      case AddressSpace.SHARED -> CLASS_SHARED;
      case AddressSpace.CONSTANT -> CLASS_CONSTANT;
      case AddressSpace.LOCAL -> CLASS_LOCAL;
      default -> CLASS_GLOBAL;
    };
  }
}
