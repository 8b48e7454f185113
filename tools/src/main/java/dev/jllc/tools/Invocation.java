package dev.jllc.tools;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * One run of a tool.
 *
 * @param directory what relative file names are resolved against
 */
public record Invocation(
    List<String> arguments, InputStream in, OutputStream out, OutputStream err, Path directory) {}
