package dev.jllc.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SideTableTest {
  @Property(seed = "1", tries = 100)
  void itActsAsAMap(@ForAll Random random) {
    SideTable<Integer> table = new SideTable<>(random.nextInt(40_000));
    Map<Integer, Integer> model = new HashMap<>();
    for (int step = 0; step < 500; step++) {
      int id = (random.nextInt(8) << random.nextInt(16)) + random.nextInt(2);
      assertEquals(model.get(id), table.get(id));
      table.put(id, step);
      model.put(id, step);
    }
  }
}
