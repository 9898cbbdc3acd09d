package io.objscan.internal.assemble;

import io.objscan.diagnostic.Location;
import io.objscan.model.Name;

/**
 * The first {@code mtllib} or {@code usemtl} statement with a given argument.
 *
 * @param name the rest of the line, trimmed and not empty
 * @param location the place of the keyword in the OBJ file
 */
public record Mention(Name name, Location location) {}
