package dev.jllc.littests;

import dev.jllc.filecheck.junit.LitTests;
import dev.jllc.tools.testing.JllcLit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs each file under {@code src/test/lit} as one test. */
class LitSuiteTest {
  @TestFactory
  List<DynamicTest> lit() throws IOException {
    return LitTests.in(Path.of("src/test/lit"), JllcLit.standard());
  }
}
