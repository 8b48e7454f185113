package dev.jllc.intrinsics;

import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jllc.dsl.manual.Manual;
import dev.jllc.dsl.runtime.RuleSet;
import dev.jllc.ptx.Architecture;
import dev.jllc.ptx.Requirement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Keeps the table at the end of docs/intrinsics.md true; with JLLC_UPDATE_DOCS set, rewrites it.
 */
class FamilyTableTest {
  private static final Path PAGE = Path.of("..", "docs", "intrinsics.md");
  private static final String FIRST_CELL = "| Family |";
  private static final List<Architecture> COLUMNS =
      Stream.of("52 70 75 80 89 90 90a 100 100f 100a 103a 110a 120 120a".split(" "))
          .map(name -> Architecture.named("sm_" + name))
          .toList();

  private final RuleSet rules = NvvmIntrinsics.rules();

  @Test
  void theManualsTableIsThatOfTheRules() throws IOException {
    String page = Files.readString(PAGE).replace("\r\n", "\n");
    String current = page.substring(0, page.indexOf(FIRST_CELL)) + table();
    if (System.getenv("JLLC_UPDATE_DOCS") != null) {
      Files.writeString(PAGE, current);
    } else {
      assertEquals(current, page, "run this test with JLLC_UPDATE_DOCS=1");
    }
  }

  private String table() {
    List<String> all = new Manual(rules).list("");
    Map<String, List<String>> families =
        all.stream().collect(groupingBy(this::familyOf, TreeMap::new, Collectors.toList()));
    StringBuilder table = new StringBuilder(FIRST_CELL + " Names |");
    COLUMNS.forEach(column -> table.append(" " + column + " |"));
    table.append(
        "\n|---|" + String.join("", Collections.nCopies(COLUMNS.size() + 1, "--:|")) + "\n");
    families.forEach((family, names) -> table.append(row(family, names)));
    return table + row("**all**", all);
  }

  private String familyOf(String name) {
    return rules.rulesFor(name).get(0).familyName().replace('_', '-');
  }

  private String row(String family, List<String> names) {
    List<String> cells = new ArrayList<>(List.of(family, "" + names.size()));
    for (Architecture column : COLUMNS) {
      long count = names.stream().filter(name -> exists(name, column)).count();
      cells.add(count == 0 ? "-" : "" + count);
    }
    return "| " + String.join(" | ", cells) + " |\n";
  }

  private boolean exists(String name, Architecture architecture) {
    return rules.rulesFor(name).stream()
        .map(rule -> rule.form())
        .anyMatch(
            form ->
                form.refusal().isEmpty()
                    && form.requirement().oldestPtxOn(architecture) != Requirement.NEVER);
  }
}
