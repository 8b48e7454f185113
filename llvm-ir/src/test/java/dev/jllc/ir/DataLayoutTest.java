package dev.jllc.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataLayoutTest {
  private final Types types = new IrModule("test").types();
  private final DataLayout layout = new DataLayout(64, false);

  @ParameterizedTest
  @CsvSource({
    // bits, lanes, store size, allocation size, alignment
    "1, 1, 1, 1, 1",
    "24, 1, 3, 4, 4",
    "65, 1, 9, 16, 16",
    "512, 1, 64, 64, 32",
    "1, 9, 2, 2, 2",
    "32, 3, 12, 16, 16",
    "64, 8, 64, 64, 64"
  })
  void measuresIntegersAndVectors(int bits, int lanes, long stored, long allocated, int alignment) {
    Type type = lanes == 1 ? types.integer(bits) : types.vector(types.integer(bits), lanes);
    assertEquals(stored, layout.storeSize(type));
    assertEquals(allocated, layout.allocationSize(type));
    assertEquals(alignment, layout.alignment(type));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 64, 64",
    "1, 64, 64",
    "3, 64, 32",
    "4, 64, 32",
    "5, 64, 32",
    "6, 32, 32",
    "7, 64, 32"
  })
  void pointersDependOnTheirSpace(int space, int usualBits, int shortBits) {
    assertEquals(usualBits, layout.pointerBits(space));
    assertEquals(shortBits, new DataLayout(64, true).pointerBits(space));
    assertEquals(32, new DataLayout(32, false).pointerBits(space));
  }

  @Property(seed = "1", tries = 200)
  void eachMemberTakesTheFirstPlaceThatSuitsIt(@ForAll Random random) {
    Type struct = randomStruct(random, 2);
    long end = 0;
    int strictest = 1;
    for (int i = 0; i < struct.length(); i++) {
      int alignment = struct.isPackedStruct() ? 1 : layout.alignment(struct.member(i));
      strictest = Math.max(strictest, alignment);
      end = firstMultiple(alignment, end);
      assertEquals(end, layout.offset(struct, i));
      for (long left = layout.allocationSize(struct.member(i)); left > 0; left--) {
        assertEquals(i, layout.indexAt(struct, end++));
      }
    }
    assertEquals(strictest, layout.alignment(struct));
    assertEquals(firstMultiple(strictest, end), layout.allocationSize(struct));
  }

  @ParameterizedTest
  @CsvSource({"16, 0, 16", "16, 4, 4", "16, 48, 16", "16, -2, 2", "1, 8, 1"})
  void anOffsetWeakensAnAlignment(long alignment, long offset, long left) {
    assertEquals(left, DataLayout.alignmentAt(alignment, offset));
  }

  private static long firstMultiple(int factor, long from) {
    return from % factor == 0 ? from : firstMultiple(factor, from + 1);
  }

  private Type randomStruct(Random random, int depth) {
    Type[] members = new Type[random.nextInt(5)];
    Arrays.setAll(members, i -> randomMember(random, depth));
    return types.struct(members, random.nextInt(4) == 0);
  }

  private Type randomMember(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 2 : 4)) {
      case 0 -> types.integer(random.nextInt(1, 130));
      case 1 -> types.vector(Type.HALF, random.nextInt(1, 6));
      case 2 -> types.array(randomMember(random, depth - 1), random.nextInt(3));
      default -> randomStruct(random, depth - 1);
    };
  }
}
