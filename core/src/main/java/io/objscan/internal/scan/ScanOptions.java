package io.objscan.internal.scan;

import io.objscan.internal.text.Limits;
import java.nio.charset.Charset;

/**
 * What a scanner needs to know of one read.
 *
 * @param source the input's name in diagnostics
 * @param charset the charset of names and of quoted text
 * @param limits the limits within a statement
 * @param doublePrecision whether every position is kept in full
 */
public record ScanOptions(String source, Charset charset, Limits limits, boolean doublePrecision) {}
