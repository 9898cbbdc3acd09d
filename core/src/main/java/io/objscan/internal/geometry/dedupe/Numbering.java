package io.objscan.internal.geometry.dedupe;

import org.jspecify.annotations.Nullable;

/**
 * Which vertex each corner is, and where each vertex's values come from.
 *
 * @param count the number of vertices
 * @param cornerVertices the vertex of each corner
 * @param keys for each vertex, its first corner if {@code byCorner} and otherwise its position;
 *     null if that position is always the vertex's own number
 * @param byCorner false if a corner's position index is also its other indices
 * @param onePerPosition whether vertex i is position i, for every position
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared on purpose.
public record Numbering(
    int count,
    int[] cornerVertices,
    int @Nullable [] keys,
    boolean byCorner,
    boolean onePerPosition) {}
