package io.objscan.internal.locate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The loads of many models in one folder share its listing, and the search has bounds. */
class FolderIndexTest {
  private final Map<String, SoftReference<Object>> kept = new HashMap<>();

  @TempDir Path folder;

  @BeforeEach
  void fillFolder() throws IOException {
    Path below = Files.createDirectory(folder.resolve("maps"));
    for (int i = 0; i < 100; i++) {
      Files.createFile(folder.resolve(i + ".obj"));
    }
    Files.setLastModifiedTime(below, FileTime.fromMillis(0));
    Files.setLastModifiedTime(folder, FileTime.fromMillis(0));
  }

  private FolderIndex index(boolean unchanging) throws IOException {
    return Objects.requireNonNull(
        FolderIndex.of(FolderTree.of(folder, null, unchanging), "", true, kept));
  }

  @Test
  void aLargeFolderIsListedAgainOnlyOnceItHasChanged() throws IOException {
    FolderIndex first = index(false);
    assertSame(first, index(false));
    Files.createFile(folder.resolve("maps/A.png"));
    assertEquals(List.of("maps/A.png"), index(false).filesNamed("a.png"));
  }

  @Test
  void aFolderWhoseTimeIsNotYetPastIsNotTrusted() throws IOException {
    Files.setLastModifiedTime(folder, FileTime.fromMillis(System.currentTimeMillis() + 600_000));
    assertNotSame(index(false), index(false));
  }

  @Test
  void aBatchListsOnceThoughItWritesIntoTheFolder() throws IOException {
    FolderIndex first = index(true);
    Files.createFile(folder.resolve("out.glb"));
    assertSame(first, index(true));
  }

  @Test
  void aRightNameIsFoundThoughTheListingIsOld() throws IOException {
    FileTree tree = FolderTree.of(folder, null, true);
    assertEquals(Lookup.MISSING, new FileSearch(tree, kept).library("new.mtl").outcome);
    Files.createFile(folder.resolve("new.mtl"));
    FileSearch later = new FileSearch(tree, kept);
    assertEquals(Lookup.MISSING, later.library("gone.mtl").outcome);
    assertEquals(Lookup.FOUND, later.library("new.mtl").outcome);
  }

  @Test
  void aHugeRootIsSearchedOnlyInPart() throws IOException {
    List<String> names = IntStream.range(0, 1_000).mapToObj(i -> i + "/").toList();
    List<String> listed = new ArrayList<>();
    Assets endless =
        new Assets() {
          @Override
          public @Nullable InputStream open(String name) {
            return null;
          }

          @Override
          public List<String> list(String name) {
            listed.add(name);
            return names;
          }
        };
    FileSearch search = new FileSearch(AssetTree.whole(endless, "a.obj"), kept);
    for (String name : List.of("a.png", "b.png")) {
      assertEquals(Lookup.MISSING, search.guess(name, true, search.texture("", name)).outcome);
    }
    assertTrue(listed.size() <= 101, () -> listed.size() + " folders were listed");
  }
}
