/** The command lines. */
module dev.jllc.tools {
  requires static org.jspecify;
  requires dev.jllc.filecheck;
  requires info.picocli;
  requires java.xml;

  opens dev.jllc.tools.testing to
      info.picocli;
}
