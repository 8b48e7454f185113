package dev.jllc.dsl.generate;

import dev.jllc.dsl.runtime.Emission;
import dev.jllc.dsl.runtime.Family;
import dev.jllc.dsl.runtime.Match;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javassist.CannotCompileException;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtNewConstructor;
import javassist.CtNewMethod;
import javassist.LoaderClassPath;
import javassist.NotFoundException;
import javassist.bytecode.ClassFile;

/** Has Javassist compile subclasses of {@link Family}. */
final class ClassWriter {
  /** How many cases one switch gets, which keeps it short enough for HotSpot to compile. */
  private static final int CASES = 256;

  /** A string constant holds 65,535 bytes, and a character takes up to three. */
  private static final int LONGEST_CONSTANT = 20_000;

  /** A constant pool has 65,535 entries; the rest is room for one more method. */
  private static final int MOST_CONSTANTS = 50_000;

  /** Says that a class file cannot hold the rules. */
  static final class Full extends Exception {
    private static final long serialVersionUID = 1;
  }

  private static final String MATCH = Match.class.getName() + " m";
  private static final String EMISSION = Emission.class.getName() + " e";

  /** A method of {@link Family}, which switches on its first parameter. */
  private record Dispatch(String result, String name, String parameters, String arguments) {
    String call(String callee, String allArguments) {
      String call = callee + "(" + allArguments + ");";
      return result.equals("void") ? call + " return;" : "return " + call;
    }
  }

  private static final Dispatch RECORD = new Dispatch("String", "record", "int n", "n");
  private static final Dispatch MATCHES =
      new Dispatch("boolean", "matches", "int n, " + MATCH, "n, m");
  private static final Dispatch FILL =
      new Dispatch("void", "fill", "int n, " + MATCH + ", " + EMISSION, "n, m, e");

  private final ClassPool pool = new ClassPool();

  ClassWriter() {
    pool.appendClassPath(new LoaderClassPath(Family.class.getClassLoader()));
  }

  byte[] write(String name, List<String> records, List<Variant.Shape> shapes) throws Full {
    try {
      CtClass family = pool.makeClass(name, pool.get(Family.class.getName()));
      family.getClassFile().setMajorVersion(ClassFile.JAVA_11);
      family.addConstructor(CtNewConstructor.defaultConstructor(family));
      List<String> tests = new ArrayList<>();
      List<String> fills = new ArrayList<>();
      for (Variant.Shape shape : shapes) {
        int n = tests.size();
        if (shape.test().equals("true")) {
          tests.add("return true;");
        } else {
          add(
              family,
              "static boolean test" + n + "(" + MATCH + ") { return " + shape.test() + "; }");
          tests.add(MATCHES.call("test" + n, "m"));
        }
        add(
            family,
            "static void emit" + n + "(" + MATCH + ", " + EMISSION + ") {" + shape.fill() + "}");
        fills.add(FILL.call("emit" + n, "m, e"));
      }
      addSwitch(family, RECORD, records.stream().map(r -> "return " + quote(r) + ";").toList());
      addSwitch(family, MATCHES, tests);
      addSwitch(family, FILL, fills);
      return family.toBytecode();
    } catch (CannotCompileException | NotFoundException | IOException e) {
      throw new IllegalStateException("cannot generate " + name, e);
    }
  }

  private static void addSwitch(CtClass family, Dispatch method, List<String> cases)
      throws CannotCompileException, Full {
    StringBuilder outer = new StringBuilder();
    for (int first = 0; first < cases.size(); first += CASES) {
      StringBuilder inner = new StringBuilder();
      for (int n = first; n < Math.min(first + CASES, cases.size()); n++) {
        inner.append("case ").append(n).append(": ").append(cases.get(n)).append('\n');
      }
      String part = method.name() + "From" + first;
      add(family, "static " + source(method, part, "switch (n) {" + inner + "}"));
      outer.append(
          "if (n < " + (first + CASES) + ") {" + method.call(part, method.arguments()) + "}");
    }
    add(family, "public " + source(method, method.name(), outer.toString()));
  }

  private static String source(Dispatch method, String name, String body) {
    return "%s %s(%s) { %s throw new IllegalArgumentException(); }"
        .formatted(method.result(), name, method.parameters(), body);
  }

  private static void add(CtClass family, String source) throws CannotCompileException, Full {
    if (family.getClassFile().getConstPool().getSize() > MOST_CONSTANTS) {
      throw new Full();
    }
    family.addMethod(CtNewMethod.make(source, family));
  }

  /** A Java expression for the text. Javassist takes any character as it is but these three. */
  static String quote(String text) {
    if (text.length() > LONGEST_CONSTANT) {
      int half = text.length() / 2;
      return quote(text.substring(0, half)) + ".concat(" + quote(text.substring(half)) + ")";
    }
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
  }
}
