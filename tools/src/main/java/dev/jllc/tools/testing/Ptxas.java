package dev.jllc.tools.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jllc.filecheck.Command;
import dev.jllc.tools.stats.Assembly;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An installed ptxas, and the lit features that its own answers give. */
record Ptxas(Command program, Set<String> features) {
  private static final Pattern RELEASE = Pattern.compile("release (\\d+)\\.(\\d+)");
  private static final Pattern ARCHITECTURE = Pattern.compile("'(sm_\\d+[a-z]?)'");
  private static final Pattern ISA_VERSION = Pattern.compile("(?m)^\\s*(\\d+\\.\\d+)\\s*$");
  private static final Pattern POINTERS_32 =
      Pattern.compile("(?s)--machine <bits>(?:(?!Default value).)*\\b32\\b");

  private static final int FIRST_RELEASE_IN_TESTS = 9;

  /** Returns null if {@code program} cannot be run, or does not answer as ptxas does. */
  static @Nullable Ptxas find(Command program) {
    try {
      Matcher release = RELEASE.matcher(ask(program, "--version"));
      if (!release.find()) {
        return null;
      }
      Set<String> features = new HashSet<>(Set.of("ptxas"));
      addReleasesUpTo(
          Integer.parseInt(release.group(1)), Integer.parseInt(release.group(2)), features);
      String help = ask(program, "--help");
      ARCHITECTURE.matcher(help).results().forEach(sm -> features.add("ptxas-" + sm.group(1)));
      if (POINTERS_32.matcher(help).find()) {
        features.add("ptxas-ptr32");
      }
      ISA_VERSION
          .matcher(ask(program, "--list-version"))
          .results()
          .forEach(isa -> features.add("ptxas-isa-" + isa.group(1)));
      return new Ptxas(program, Set.copyOf(features));
    } catch (IOException e) {
      return null;
    }
  }

  /** LLVM's older tests say {@code ptxas-12.0} for that release or any later one. */
  private static void addReleasesUpTo(int lastMajor, int lastMinor, Set<String> features) {
    for (int major = FIRST_RELEASE_IN_TESTS; major <= lastMajor; major++) {
      for (int minor = 0; minor <= (major == lastMajor ? lastMinor : 9); minor++) {
        features.add("ptxas-" + major + "." + minor);
      }
    }
  }

  private static String ask(Command program, String option) throws IOException {
    var answer = new ByteArrayOutputStream();
    program.run(
        new Command.Call(
            List.of(option),
            InputStream.nullInputStream(),
            answer,
            OutputStream.nullOutputStream(),
            Path.of("")));
    return answer.toString(UTF_8);
  }

  /**
   * Assembles standard input; without {@code -arch}, for its own target if ptxas still has that.
   */
  int verify(Command.Call call) throws IOException {
    byte[] ptx = call.in().readAllBytes();
    List<String> arguments = new ArrayList<>(call.arguments());
    String target = Assembly.targetOf(new String(ptx, UTF_8)).orElse("none");
    if (arguments.stream().noneMatch(word -> word.matches("(-arch|--gpu-name)(=.*)?"))
        && features.contains("ptxas-" + target)) {
      arguments.add("-arch=" + target);
    }
    Path object = Files.createTempFile("ptxas", ".o");
    try {
      arguments.addAll(List.of("-c", "-o", object.toString(), "-"));
      return program.run(
          new Command.Call(
              arguments, new ByteArrayInputStream(ptx), call.out(), call.err(), call.directory()));
    } finally {
      Files.deleteIfExists(object);
    }
  }
}
