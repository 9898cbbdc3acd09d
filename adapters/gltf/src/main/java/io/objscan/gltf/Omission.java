package io.objscan.cli.gltf;

/**
 * A kind of thing that a GLB file lacks.
 *
 * @param code its stable name
 * @param message the first of its kind, in words
 * @param count how many there are
 */
public record Omission(String code, String message, long count) {}
