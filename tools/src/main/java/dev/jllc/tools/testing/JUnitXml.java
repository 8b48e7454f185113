package dev.jllc.tools.testing;

import dev.jllc.filecheck.lit.TestResult;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes results in the XML that CI servers take from JUnit. */
final class JUnitXml {
  private static final Pattern NOT_XML = Pattern.compile("[\\x00-\\x1F\\uFFFE\\uFFFF&&[^\t\n\r]]");

  private final XMLStreamWriter xml;

  private JUnitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  static void write(List<TestResult> results, Path file) throws IOException {
    try (Writer writer = Files.newBufferedWriter(file)) {
      new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(writer))
          .suite(results);
    } catch (XMLStreamException e) {
      throw new IOException("cannot write " + file + ": " + e.getMessage(), e);
    }
  }

  private void suite(List<TestResult> results) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    start("testsuite");
    attribute("name", "jlit");
    attribute("tests", results.size());
    attribute("failures", results.stream().filter(result -> result.status().isFailure()).count());
    attribute("skipped", results.stream().filter(JUnitXml::isSkipped).count());
    for (TestResult result : results) {
      testCase(result);
    }
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    xml.flush();
  }

  private void testCase(TestResult result) throws XMLStreamException {
    start("testcase");
    attribute("classname", Objects.toString(result.test().getParent(), "."));
    attribute("name", Objects.toString(result.test().getFileName()));
    attribute("time", result.time().toMillis() / 1000.0);
    if (result.status().isFailure() || isSkipped(result)) {
      start(isSkipped(result) ? "skipped" : "failure");
      attribute("message", result.message());
      xml.writeCharacters(legal(result.log()));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static boolean isSkipped(TestResult result) {
    return result.status() == TestResult.Status.UNSUPPORTED;
  }

  private void start(String element) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, legal(value.toString()));
  }

  private static String legal(String text) {
    return NOT_XML.matcher(text).replaceAll("?");
  }
}
