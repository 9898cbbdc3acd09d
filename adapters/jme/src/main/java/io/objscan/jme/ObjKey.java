package io.objscan.jme;

import com.jme3.asset.ModelKey;
import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The key of a model whose kind of material is chosen. */
public final class ObjKey extends ModelKey {
  /** The material definition for what is lit. */
  public enum Shading {
    /** PBR for a material that states roughness or metal, or has a map of either; else Phong. */
    AS_WRITTEN,
    /** {@code Lighting.j3md}. */
    PHONG,
    /** {@code PBRLighting.j3md}, which takes its ambient light from a light probe only. */
    PBR
  }

  private static final String SHADING = "shading";

  private Shading shading = Shading.AS_WRITTEN;

  /** Creates the key of the model with this asset name. */
  public ObjKey(String name, Shading shading) {
    super(name);
    this.shading = Objects.requireNonNull(shading);
  }

  /** For the engine's serialization only. */
  public ObjKey() {}

  /** Returns the kind of material. */
  public Shading getShading() {
    return shading;
  }

  @Override
  public void write(JmeExporter exporter) throws IOException {
    super.write(exporter);
    exporter.getCapsule(this).write(shading, SHADING, Shading.AS_WRITTEN);
  }

  @Override
  public void read(JmeImporter importer) throws IOException {
    super.read(importer);
    shading = importer.getCapsule(this).readEnum(SHADING, Shading.class, Shading.AS_WRITTEN);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ObjKey key && super.equals(key) && shading == key.shading;
  }

  /** Never a plain key's hash, since a plain key equals every key of its name. */
  @Override
  public int hashCode() {
    return super.hashCode() + 1 + shading.ordinal();
  }
}
