package io.objscan.model;

/**
 * A statement of a material that has no effect here, kept so that it can be written back.
 *
 * @param key the keyword as written
 * @param value the rest of the line, trimmed and without its comment; it may be empty
 */
public record UnknownKey(Name key, Name value) {}
