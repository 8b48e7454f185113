/** The command lines. */
module dev.jllc.tools {
  requires static org.jspecify;
  requires info.picocli;
}
