package io.objscan.internal.locate;

import java.nio.file.Path;

/** The real folder of a library, from which its textures are found. */
public record TextureFolder(FileFinder finder, Path path) {}
