package dev.jllc.filecheck.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.jllc.filecheck.Command;
import dev.jllc.filecheck.Command.Call;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The built-in commands that make, compare and remove files. */
final class FileCommands {
  static final Map<String, Command> ALL =
      Map.of(
          "cp", FileCommands::copy,
          "cmp", call -> compare(new Arguments("cmp", call, "s", 2, 2)),
          "diff", call -> compare(new Arguments("diff", call, "uq", 2, 2)),
          "mkdir", FileCommands::makeDirectories,
          "rm", FileCommands::remove,
          "split-file", FileCommands::split,
          "touch", FileCommands::touch);

  private static final Pattern PART_HEADER = Pattern.compile("(?:.|//)--- +(\\S+) *");

  private FileCommands() {}

  private static int copy(Call call) throws IOException {
    List<Path> paths = new Arguments("cp", call, "f", 2, Arguments.ANY).paths();
    Path target = paths.get(paths.size() - 1);
    for (Path file : paths.subList(0, paths.size() - 1)) {
      boolean intoDirectory = paths.size() > 2 || Files.isDirectory(target);
      Files.write(
          intoDirectory ? target.resolve(file.getFileName()) : target, Files.readAllBytes(file));
    }
    return 0;
  }

  /** Compares bytes, and shows the first line that differs. */
  private static int compare(Arguments arguments) throws IOException {
    byte[] left = arguments.read(0);
    byte[] right = arguments.read(1);
    int offset = Arrays.mismatch(left, right);
    if (offset < 0) {
      return 0;
    }
    int line = (int) IntStream.range(0, offset).filter(i -> left[i] == '\n').count();
    return arguments.fail(
        "the files differ at line %d\n< %s\n> %s"
            .formatted(line + 1, lineAt(left, line), lineAt(right, line)));
  }

  private static String lineAt(byte[] file, int index) {
    return new String(file, UTF_8).lines().skip(index).findFirst().orElse("(end of file)");
  }

  private static int makeDirectories(Call call) throws IOException {
    var arguments = new Arguments("mkdir", call, "p", 1, Arguments.ANY);
    for (Path path : arguments.paths()) {
      if (arguments.has("p")) {
        Files.createDirectories(path);
      } else {
        Files.createDirectory(path);
      }
    }
    return 0;
  }

  private static int remove(Call call) throws IOException {
    var arguments = new Arguments("rm", call, "rf", 1, Arguments.ANY);
    if (call.arguments().contains("")) {
      throw arguments.misuse("a file name is empty");
    }
    for (Path path : arguments.paths()) {
      if (!arguments.has("f") && Files.notExists(path)) {
        throw new NoSuchFileException(path.toString());
      }
      if (arguments.has("r")) {
        ScratchDirectory.deleteTree(path);
      } else {
        Files.deleteIfExists(path);
      }
    }
    return 0;
  }

  private static int touch(Call call) throws IOException {
    for (Path path : new Arguments("touch", call, "", 1, Arguments.ANY).paths()) {
      Files.write(path, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
    return 0;
  }

  /** {@code split-file FILE DIR} writes what follows each {@code ;--- NAME} to DIR/NAME. */
  private static int split(Call call) throws IOException {
    var arguments = new Arguments("split-file", call, "", 2, 2);
    Path directory = arguments.paths().get(1).normalize();
    Map<Path, StringBuilder> parts = new LinkedHashMap<>();
    var part = new StringBuilder();
    for (String line : new String(arguments.read(0), UTF_8).lines().toList()) {
      Matcher header = PART_HEADER.matcher(line);
      if (!header.matches()) {
        part.append(line).append('\n');
        continue;
      }
      part = new StringBuilder();
      Path file = directory.resolve(header.group(1)).normalize();
      if (!file.startsWith(directory) || parts.put(file, part) != null) {
        throw arguments.misuse(
            "the part '" + header.group(1) + "' is repeated or outside " + directory);
      }
    }
    for (Map.Entry<Path, StringBuilder> entry : parts.entrySet()) {
      Files.createDirectories(requireNonNull(entry.getKey().getParent()));
      Files.writeString(entry.getKey(), entry.getValue());
    }
    return 0;
  }
}
