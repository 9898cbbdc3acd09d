package io.objscan.internal.locate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.objscan.internal.text.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The loads of many models in one folder share its listing, and the search has bounds. */
class FolderIndexTest {
  private final Map<String, SoftReference<Object>> kept = new HashMap<>();

  private long now = System.currentTimeMillis();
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

  private FolderIndex index() throws IOException {
    FileTree tree = FolderTree.under(folder);
    return Objects.requireNonNull(FolderIndex.of(tree, "", true, kept, now));
  }

  @Test
  void aLargeFolderIsListedAgainOnlyOnceItHasChanged() throws IOException {
    FolderIndex first = index();
    assertSame(first, index());
    Files.createFile(folder.resolve("maps/A.png"));
    assertEquals(List.of("maps/A.png"), index().filesNamed("a.png"));
  }

  @Test
  void aFolderThatChangedWithinTheClocksTickIsNotTrusted() throws IOException {
    Files.setLastModifiedTime(folder, FileTime.fromMillis(now - 1));
    assertNotSame(index(), index());
  }

  @Test
  void aFolderThatKeepsChangingIsListedOnlyNowAndThen() throws IOException {
    FolderIndex last = exhaustRenewals();
    Files.createFile(folder.resolve("New.png"));
    assertSame(last, index());
    now += 10;
    assertEquals(List.of("New.png"), index().filesNamed("new.png"));
  }

  @Test
  void aClockThatGoesBackKeepsNoListing() throws IOException {
    exhaustRenewals();
    Files.createFile(folder.resolve("New.png"));
    now -= 3_600_000;
    assertEquals(List.of("New.png"), index().filesNamed("new.png"));
  }

  private FolderIndex exhaustRenewals() throws IOException {
    Files.setLastModifiedTime(folder, FileTime.fromMillis(now));
    FolderIndex last = index();
    for (int listings = 0; !last.equals(last = index()); listings++) {
      assertTrue(listings < 500);
    }
    return last;
  }

  @Test
  void aLargeZipsDirectoryIsReadAgainOnlyOnceItHasChanged() throws IOException {
    Path file = zipOf(100);
    ZipArchive first = ZipArchive.of(file, UTF_8, Limits.DEFAULTS, kept);
    assertSame(first, ZipArchive.of(file, UTF_8, Limits.DEFAULTS, kept));
    assertEquals(101, ZipArchive.of(zipOf(101), UTF_8, Limits.DEFAULTS, kept).models().size());
  }

  @Test
  void aJarIsListedOnceForEachLoader() throws IOException {
    URL[] jar = {zipOf(100).toUri().toURL()};
    try (URLClassLoader first = new URLClassLoader(jar, null);
        URLClassLoader second = new URLClassLoader(jar, null)) {
      assertEquals(100, countListed(first));
      Object listing = List.copyOf(kept.values()).getFirst();
      assertEquals(100, countListed(first));
      assertEquals(List.of(listing), List.copyOf(kept.values()));
      assertEquals(100, countListed(second));
      assertNotSame(listing, List.copyOf(kept.values()).getFirst());
    }
  }

  private int countListed(ClassLoader loader) {
    return Objects.requireNonNull(new ClassPath(null, loader, "0.obj", kept).list("")).size();
  }

  private Path zipOf(int models) throws IOException {
    Path file = folder.resolve("models.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (int i = 0; i < models; i++) {
        zip.putNextEntry(new ZipEntry(i + ".obj"));
      }
    }
    return Files.setLastModifiedTime(file, FileTime.fromMillis(0));
  }

  @Test
  void aRightNameIsFoundThoughTheListingIsOld() throws IOException {
    FileTree tree = FolderTree.under(folder);
    assertEquals(Lookup.MISSING, new FileSearch(tree, kept).library("new.mtl").outcome);
    Files.createFile(folder.resolve("new.mtl"));
    Files.setLastModifiedTime(folder, FileTime.fromMillis(0));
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
          public Object origin() {
            return this;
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
