package dev.jllc.reader.text;

import dev.jllc.ir.diag.InputError;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises the languages that are given to a compiler of LLVM IR by mistake. */
final class OtherLanguages {
  /** A language, and what a line of it can start with that no line of LLVM IR does. */
  private record Language(String lineStart, String advice) {}

  private static final List<Language> LANGUAGES =
      List.of(
          new Language(
              "\\.version\\s+\\d|\\.target\\s+sm_|(?:\\.visible\\s+)?\\.entry\\s",
              "this is PTX, not LLVM IR; PTX goes to ptxas or to the CUDA driver"),
          new Language(
              "(?:builtin\\.|gpu\\.)?module\\s*(?:[{@]|attributes)|\"builtin\\.module\""
                  + "|(?:func|llvm|gpu|tt)\\.func\\s|#\\w+ = (?:loc\\(|#\\w+\\.|affine_map)",
              "this is MLIR, not LLVM IR; lower it to the LLVM dialect and run"
                  + " 'mlir-translate --mlir-to-llvmir'"),
          new Language(
              "#\\s*(?:include|define|pragma)\\b|extern\\s+\"C\"|template\\s*<"
                  + "|(?:static\\s+)?__(?:global|device)__",
              "this is CUDA C, not LLVM IR; 'clang -x cuda --cuda-device-only -S -emit-llvm'"
                  + " makes IR from it"));

  private OtherLanguages() {}

  /** Replaces the error by a better one at the same place, if the text is in another language. */
  static InputError explain(InputError error, Lexer lexer) {
    String text = lexer.slice(0, lexer.text.length);
    if (hasLine(text, "(?:define|declare)\\s[^\\n@]*@|target triple")) {
      return error;
    }
    for (Language language : LANGUAGES) {
      if (hasLine(text, language.lineStart())) {
        return InputError.at(error.diagnostics().get(0).location(), language.advice());
      }
    }
    return error;
  }

  private static boolean hasLine(String text, String start) {
    return Pattern.compile("(?m)^(?:\\xEF\\xBB\\xBF)?[ \\t]*(?:" + start + ")")
        .matcher(text)
        .find();
  }
}
