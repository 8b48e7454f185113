package dev.jllc.tools;

import dev.jllc.ir.Octet;

/**
 * Has another core link what the lexer and the printer need of {@code java.lang.invoke}, which
 * takes a cold JVM some ten milliseconds, while the command line is read.
 */
final class HeadStart extends Thread {
  HeadStart() {
    setDaemon(true);
  }

  @Override
  public void run() {
    byte[] text = new byte[Octet.SIZE];
    Octet.write(text, 0, Octet.read(text, 0));
  }
}
