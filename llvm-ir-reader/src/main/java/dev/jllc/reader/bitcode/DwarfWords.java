package dev.jllc.reader.bitcode;

import static java.util.Objects.requireNonNull;

import dev.jllc.ir.Metadata;
import dev.jllc.ir.words.DwarfNames;
import dev.jllc.ir.words.Vocabulary;
import java.util.Map;

/** The words that text has for the numbers in debug information. */
final class DwarfWords {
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
          "tag", DwarfNames.TAGS,
          "encoding", DwarfNames.ENCODINGS,
          "language", DwarfNames.LANGUAGES,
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
