package dev.jllc.reader.bitcode;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.Metadata;
import java.util.Map;

/** The words that text has for the numbers in debug information. */
final class DwarfWords {
  private static final Vocabulary TAGS =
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

  private static final Vocabulary ENCODINGS =
      new Vocabulary(
          "DW_ATE_",
          """
          1:address boolean complex_float float signed signed_char unsigned unsigned_char
          imaginary_float packed_decimal numeric_string edited signed_fixed unsigned_fixed
          decimal_float UTF UCS ASCII
          """);

  private static final Vocabulary LANGUAGES =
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

  static final Vocabulary OPERATIONS =
      new Vocabulary(
          "DW_OP_",
          """
          6:deref 10:constu consts dup drop over pick swap rot xderef abs and div minus mod mul neg
          not or plus plus_uconst shl shr shra xor bra eq ge gt le lt ne skip lit0 90:regx fbreg
          bregx piece deref_size xderef_size nop push_object_address 9f:stack_value
          1000:LLVM_fragment LLVM_convert LLVM_tag_offset LLVM_entry_value LLVM_implicit_pointer
          LLVM_arg LLVM_extract_bits_sext LLVM_extract_bits_zext
          """);

  private static final Vocabulary FLAGS =
      new Vocabulary(
          "DIFlag",
          """
          3:Public 1:Private 2:Protected 30000:VirtualInheritance 10000:SingleInheritance
          20000:MultipleInheritance 4:FwdDecl 8:AppleBlock 20:Virtual 40:Artificial 80:Explicit
          100:Prototyped 200:ObjcClassComplete 400:ObjectPointer 800:Vector 1000:StaticMember
          2000:LValueReference 4000:RValueReference 8000:ExportSymbols 40000:IntroducedVirtual
          80000:BitField 100000:NoReturn 400000:TypePassByValue 800000:TypePassByReference
          1000000:EnumClass 2000000:Thunk 4000000:NonTrivial 8000000:BigEndian
          10000000:LittleEndian 20000000:AllCallsDescribed 40000000:NameIsSimplified
          """);

  private static final Vocabulary SUBPROGRAM_FLAGS =
      new Vocabulary(
          "DISPFlag",
          """
          1:Virtual 2:PureVirtual 4:LocalToUnit 8:Definition 10:Optimized 20:Pure 40:Elemental
          80:Recursive 100:MainSubprogram 200:Deleted 800:ObjCDirect
          """);

  private static final Map<String, Vocabulary> ENUMERATIONS =
      Map.of(
          "tag", TAGS,
          "encoding", ENCODINGS,
          "language", LANGUAGES,
          "convention",
              new Vocabulary("DW_CC_", "1:normal program nocall pass_by_reference pass_by_value"),
          "emission", new Vocabulary("", "NoDebug FullDebug LineTablesOnly DebugDirectivesOnly"),
          "nameTable", new Vocabulary("", "Default GNU None Apple"),
          "checksum", new Vocabulary("CSK_", "1:MD5 SHA1 SHA256"),
          "macro", new Vocabulary("DW_MACINFO_", "1:define undef start_file end_file"),
          "fixedPoint", new Vocabulary("", "Binary Decimal Rational"));

  private DwarfWords() {}

  /** A number of that {@code kind}, as its words or else as itself. */
  static Metadata spell(String kind, long number) {
    if (kind.equals("flags") || kind.equals("spFlags")) {
      Vocabulary flags = kind.equals("flags") ? FLAGS : SUBPROGRAM_FLAGS;
      return number == 0 ? new Metadata.Numeral(0) : new Metadata.Word(flags.flags(number, " | "));
    }
    return spell(requireNonNull(ENUMERATIONS.get(kind)), number);
  }

  static Metadata spell(Vocabulary vocabulary, long number) {
    String word = vocabulary.word(number);
    return word == null ? NodeFields.unsigned(number) : new Metadata.Word(word);
  }
}
