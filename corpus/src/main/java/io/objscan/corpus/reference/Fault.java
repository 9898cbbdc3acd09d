package io.objscan.corpus.reference;

/**
 * An error, or all warnings of one kind.
 *
 * @param code the library's code for it, such as {@code bad-number}
 * @param line where it first occurs, counted from 1; 0 for the input as a whole
 * @param count how often it occurs
 */
public record Fault(String code, long line, long count) {}
