package dev.jllc.build;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

class LimitInliningTest {
  /** Has one short method, and one of middling length. */
  public static final class Sample implements IntUnaryOperator {
    @Override
    public int applyAsInt(int x) {
      int[] table = {
        10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29
      };
      return x < 0 ? -1 : twice(table[x]);
    }

    static int twice(int x) {
      return 2 * x;
    }
  }

  private static final class Loader extends ClassLoader {
    Class<?> define(byte[] classFile) {
      return defineClass(null, classFile, 0, classFile.length);
    }
  }

  private static byte[] original() throws IOException {
    try (InputStream in = Sample.class.getResourceAsStream("LimitInliningTest$Sample.class")) {
      return in.readAllBytes();
    }
  }

  private static int size(byte[] classFile, String name) {
    ClassNode node = new ClassNode();
    new ClassReader(classFile).accept(node, 0);
    MethodNode method = node.methods.stream().filter(m -> m.name.equals(name)).findAny().get();
    CodeSizeEvaluator size = new CodeSizeEvaluator(null);
    method.accept(size);
    return size.getMinSize();
  }

  @Test
  void onlyTheLongerMethodOutgrowsTheLimitAndOnlyOnce() throws IOException {
    byte[] padded = LimitInlining.pad(original());
    assertTrue(size(original(), "applyAsInt") < LimitInlining.HOTSPOT_LIMIT);
    assertEquals(LimitInlining.HOTSPOT_LIMIT + 1, size(padded, "applyAsInt"));
    assertEquals(size(original(), "twice"), size(padded, "twice"));
    assertArrayEquals(padded, LimitInlining.pad(padded));
  }

  @Test
  void aPaddedClassVerifiesAndComputesTheSame() throws Exception {
    Class<?> padded = new Loader().define(LimitInlining.pad(original()));
    IntUnaryOperator sample = (IntUnaryOperator) padded.getConstructor().newInstance();
    assertEquals(26, sample.applyAsInt(3));
    assertEquals(-1, sample.applyAsInt(-5));
  }
}
