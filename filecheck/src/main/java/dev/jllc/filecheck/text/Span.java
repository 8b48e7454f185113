package dev.jllc.filecheck.text;

/** The characters from {@code start} up to, and not including, {@code end}. */
public record Span(int start, int end) {}
