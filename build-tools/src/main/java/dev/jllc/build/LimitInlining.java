package dev.jllc.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;

/**
 * Keeps HotSpot from inlining the larger methods of a folder of classes.
 *
 * <p>JDK 17 inlines any method of up to 325 bytes wherever it was called a hundred times. In a
 * compiler nearly every call is that warm, so the JIT compiles the same code many times over: it
 * takes twice as long to finish, and its code crowds the processor's caches. A library cannot set
 * {@code -XX:FreqInlineSize}, so such methods are lengthened with code that nothing reaches.
 */
public final class LimitInlining {
  /** In bytes of bytecode, found by measurement. */
  static final int LONGEST_INLINED = 100;

  /** The default of {@code -XX:FreqInlineSize}. */
  static final int HOTSPOT_LIMIT = 325;

  private LimitInlining() {}

  /** Rewrites the classes under the folder that is the only argument. */
  public static void main(String[] arguments) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        byte[] before = Files.readAllBytes(file);
        byte[] after = pad(before);
        // An untouched file keeps Maven from rebuilding what depends on it.
        if (!Arrays.equals(before, after)) {
          Files.write(file, after);
        }
      }
    }
  }

  static byte[] pad(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return new Padding(super.visitMethod(access, name, descriptor, signature, exceptions));
          }
        },
        0);
    return writer.toByteArray();
  }

  private static final class Padding extends CodeSizeEvaluator {
    Padding(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      if (getMinSize() > LONGEST_INLINED && getMinSize() <= HOTSPOT_LIMIT) {
        // The verifier wants a frame and an end even for dead code.
        visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {Opcodes.NULL});
        while (getMinSize() < HOTSPOT_LIMIT) {
          visitInsn(Opcodes.NOP);
        }
        visitInsn(Opcodes.ATHROW);
      }
      super.visitMaxs(Math.max(1, maxStack), maxLocals);
    }
  }
}
