package dev.jllc.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OctetTest {
  @Test
  void zerosLieBeyondTheEnd() {
    byte[] text = {1, 2, (byte) 0x83};
    assertEquals(0x8302, Octet.read(text, 1));
    assertEquals(0, Octet.read(text, 3));
    assertEquals(0x0201, Octet.first(Octet.read(text, 0), 2));
  }

  @Test
  void digitsAreReadWhateverFollowsThem() {
    for (int count = 0; count < Octet.SIZE; count++) {
      String digits = "9081726".substring(0, count);
      assertEquals(
          Long.parseLong("0" + digits), Octet.decimal(Octet.of(digits + ", i32 99"), count));
    }
  }

  @Property(seed = "1", tries = 2000)
  void exactlyTheWantedBytesAreMarked(@ForAll Random random) {
    int low = random.nextInt(128);
    int high = random.nextInt(low, 128);
    byte[] text = new byte[Octet.SIZE];
    long inRange = 0;
    long equal = 0;
    for (int i = 0; i < text.length; i++) {
      text[i] =
          (byte)
              ((random.nextBoolean() ? low : high)
                  + random.nextInt(-1, 2)
                  + 128 * random.nextInt(2));
      inRange |= text[i] >= low && text[i] <= high ? 0x80L << (8 * i) : 0;
      equal |= text[i] == low ? 0x80L << (8 * i) : 0;
    }
    assertEquals(inRange, Octet.markRange(Octet.read(text, 0), low, high));
    assertEquals(equal, Octet.mark(Octet.read(text, 0), (char) low));
  }
}
