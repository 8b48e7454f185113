package dev.jllc.filecheck.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A parsed command line, in LLVM's spellings: one dash or two, and a value after = or apart. */
final class Options {
  private static final Pattern OPTION = Pattern.compile("(?s)--?([^=]+)(?:=(.*))?");
  private static final Pattern DEFINITION = Pattern.compile("(?s)--?D(.+)");
  private static final Pattern PREFIX = Pattern.compile("[\\w-]+");

  private final Map<Option, List<String>> given = new EnumMap<>(Option.class);
  private final List<String> definitions = new ArrayList<>();
  private final List<String> files = new ArrayList<>();

  Options(List<String> arguments) throws Refusal {
    for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
      String word = words.next();
      Matcher definition = DEFINITION.matcher(word);
      Matcher option = OPTION.matcher(word);
      if (word.equals("--")) {
        words.forEachRemaining(files::add);
      } else if (definition.matches()) {
        definitions.add(definition.group(1));
      } else if (option.matches()) {
        add(named(option.group(1)), option.group(2), words);
      } else {
        files.add(word);
      }
    }
  }

  private static Option named(String spelling) throws Refusal {
    return Arrays.stream(Option.values())
        .filter(option -> option.spelling().equals(spelling))
        .findFirst()
        .orElseThrow(() -> Refusal.ofOption("unknown option '--" + spelling + "'; see --help"));
  }

  private void add(Option option, @Nullable String attached, Iterator<String> words)
      throws Refusal {
    if (attached == null && !option.isFlag() && !words.hasNext()) {
      throw Refusal.ofOption("--" + option.spelling() + " needs a value");
    }
    String value = attached;
    if (value == null) {
      value = option.isFlag() ? "true" : words.next();
    }
    String allowed =
        switch (option) {
          case DUMP_INPUT -> "help|always|fail|never";
          case DUMP_INPUT_FILTER -> "all|annotation-full|annotation|error";
          case DUMP_INPUT_CONTEXT -> "\\d{1,9}";
          default -> option.isFlag() ? "(?i)true|false|1|0|" : "(?s).*";
        };
    if (!value.matches(allowed)) {
      throw Refusal.ofOption("'" + value + "' is not a value for --" + option.spelling());
    }
    given.computeIfAbsent(option, unused -> new ArrayList<>()).add(value);
  }

  /** Each value that the option was given, in order. */
  List<String> all(Option option) {
    return given.getOrDefault(option, List.of());
  }

  String last(Option option, String otherwise) {
    List<String> values = all(option);
    return values.isEmpty() ? otherwise : values.get(values.size() - 1);
  }

  boolean has(Option flag) {
    return !last(flag, "false").matches("(?i)false|0");
  }

  /** 0, or 1 for {@code -v}, or 2 for {@code -vv}. */
  int verbosity() {
    if (has(Option.VV)) {
      return 2;
    }
    return has(Option.V) ? 1 : 0;
  }

  List<String> definitions() {
    return definitions;
  }

  List<String> files() {
    return files;
  }

  boolean hasDefaultPrefix() {
    return all(Option.CHECK_PREFIX).isEmpty() && all(Option.CHECK_PREFIXES).isEmpty();
  }

  List<String> checkPrefixes() {
    return hasDefaultPrefix()
        ? List.of("CHECK")
        : Stream.concat(all(Option.CHECK_PREFIX).stream(), split(Option.CHECK_PREFIXES)).toList();
  }

  List<String> commentPrefixes() {
    return all(Option.COMMENT_PREFIXES).isEmpty()
        ? List.of("COM", "RUN")
        : split(Option.COMMENT_PREFIXES).toList();
  }

  /** The check and comment prefixes, which must be well formed and distinct. */
  Set<String> prefixes() throws Refusal {
    Set<String> prefixes = new LinkedHashSet<>();
    for (String prefix :
        Stream.concat(checkPrefixes().stream(), commentPrefixes().stream()).toList()) {
      if (!PREFIX.matcher(prefix).matches()) {
        throw Refusal.ofFile("the prefix '" + prefix + "' is not letters, digits, '-' and '_'");
      }
      if (!prefixes.add(prefix)) {
        throw Refusal.ofFile("'" + prefix + "' occurs twice among the check and comment prefixes");
      }
    }
    return prefixes;
  }

  private Stream<String> split(Option option) {
    return all(option).stream().flatMap(list -> Arrays.stream(list.split(",", -1)));
  }
}
