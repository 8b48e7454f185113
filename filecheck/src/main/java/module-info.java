/** FileCheck and lit for the JVM. */
module dev.jllc.filecheck {
  requires static org.jspecify;
  requires static org.junit.jupiter.api;

  exports dev.jllc.filecheck;
  exports dev.jllc.filecheck.junit;
  exports dev.jllc.filecheck.lit;
}
