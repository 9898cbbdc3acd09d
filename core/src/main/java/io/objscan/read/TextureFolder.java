package io.objscan.read;

import java.nio.file.Path;

/** The real folder of a library, from which its textures are found. */
record TextureFolder(FileFinder finder, Path path) {}
