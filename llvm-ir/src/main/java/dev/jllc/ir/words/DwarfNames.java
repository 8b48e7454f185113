package dev.jllc.ir.words;

/** The DWARF standard's names for its numbers. Text has the names; bitcode and PTX, the numbers. */
public final class DwarfNames {
  public static final Vocabulary TAGS =
      new Vocabulary(
          "DW_TAG_",
          """
          1:array_type class_type entry_point enumeration_type formal_parameter
          8:imported_declaration a:label lexical_block d:member f:pointer_type reference_type
          compile_unit string_type structure_type 15:subroutine_type typedef union_type
          unspecified_parameters variant common_block common_inclusion inheritance
          inlined_subroutine module ptr_to_member_type set_type subrange_type with_stmt
          access_declaration base_type catch_block const_type constant enumerator file_type friend
          namelist namelist_item packed_type subprogram template_type_parameter
          template_value_parameter thrown_type try_block variant_part variable volatile_type
          dwarf_procedure restrict_type interface_type namespace imported_module unspecified_type
          partial_unit imported_unit 3f:condition shared_type type_unit rvalue_reference_type
          template_alias coarray_type generic_subrange dynamic_type atomic_type 4b:immutable_type
          4106:GNU_template_template_param GNU_template_parameter_pack
          """);

  public static final Vocabulary ENCODINGS =
      new Vocabulary(
          "DW_ATE_",
          """
          1:address boolean complex_float float signed signed_char unsigned unsigned_char
          imaginary_float packed_decimal numeric_string edited signed_fixed unsigned_fixed
          decimal_float UTF UCS ASCII
          """);

  public static final Vocabulary LANGUAGES =
      new Vocabulary(
          "DW_LANG_",
          """
          1:C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99
          Ada95 Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell
          C_plus_plus_03 C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan C_plus_plus_14 Fortran03
          Fortran08 RenderScript BLISS Kotlin Zig Crystal 2a:C_plus_plus_17 C_plus_plus_20 C17
          Fortran18 Ada2005 Ada2012 HIP Assembly C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP
          CPP_for_OpenCL SYCL
          """);

  public static final Vocabulary OPERATIONS =
      new Vocabulary(
          "DW_OP_",
          """
          6:deref 10:constu consts dup drop over pick swap rot xderef abs and div minus mod mul neg
          not or plus plus_uconst shl shr shra xor bra eq ge gt le lt ne skip lit0 90:regx fbreg
          bregx piece deref_size xderef_size nop push_object_address 9f:stack_value
          1000:LLVM_fragment LLVM_convert LLVM_tag_offset LLVM_entry_value LLVM_implicit_pointer
          LLVM_arg LLVM_extract_bits_sext LLVM_extract_bits_zext
          """);

  private DwarfNames() {}
}
