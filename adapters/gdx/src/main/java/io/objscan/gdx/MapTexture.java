package io.objscan.gdx;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.loaders.TextureLoader.TextureParameter;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.TextureData;
import com.badlogic.gdx.graphics.g3d.model.data.ModelTexture;
import com.badlogic.gdx.utils.GdxRuntimeException;
import io.objscan.model.AlphaMode;
import io.objscan.model.Appearance;
import io.objscan.model.SurfaceMap;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The data of one texture. It decodes when the engine prepares it, again after a lost GL context,
 * and keeps what the pixels told. An image that cannot be used gives one blank pixel, not an error.
 */
final class MapTexture implements TextureData {
  private final Appearance look;
  private final int usage;
  private final SurfaceMap map;
  private final Assets assets;
  private final String fileName;
  private final String name;

  private @Nullable Pixmap pixmap;
  private int width;
  private int height;
  private Pixmap.@Nullable Format format;
  private boolean mipMaps;
  private boolean blank;
  private boolean fileUnusable;
  private @Nullable AlphaMode alpha;

  /**
   * Describes a texture without opening a file.
   *
   * @param usage one of {@link ModelTexture}'s
   */
  MapTexture(Appearance look, int usage, SurfaceMap map, Assets assets) {
    this.look = look;
    this.usage = usage;
    this.map = map;
    this.assets = assets;
    fileName = assets.nameOf(map);
    // An image that may differ from its file must not take the file's asset name.
    Optional<SurfaceMap> opacity = look.opacityMap();
    if (usage == ModelTexture.USAGE_DIFFUSE && opacity.isPresent()) {
      name = fileName + "#" + map + "#" + assets.nameOf(opacity.get()) + "#" + opacity.get();
    } else if (usage == ModelTexture.USAGE_DIFFUSE
        && !look.usesImageAlpha()
        && look.opacityWithoutTransmission() < 1) {
      name = fileName + "#opaque";
    } else if (usage == ModelTexture.USAGE_NORMAL && look.isNormalMapUncertain()) {
      name = fileName + (map.repeats() ? "#normals" : "#clamped normals");
    } else {
      name = fileName;
    }
  }

  /** Returns the texture's name as an asset. */
  String name() {
    return name;
  }

  FileHandle file() {
    return assets.handle(fileName);
  }

  /** Returns whether the texture is just what its file holds. */
  boolean isPlain() {
    return name.equals(fileName);
  }

  /** Returns whether the texture only stands in for an image that cannot be used. */
  boolean isBlank() {
    return blank;
  }

  /** Returns whether the map's own file gave no image. */
  boolean isFileUnusable() {
    return fileUnusable;
  }

  /** Returns the data to load a texture from: this, unless the file is compressed for a GPU. */
  TextureData data(TextureParameter settings) {
    if (isCompressed()) {
      return TextureData.Factory.loadFromFile(file(), settings.genMipMaps);
    }
    format = settings.format;
    mipMaps = settings.genMipMaps;
    return this;
  }

  AssetDescriptor<Texture> descriptor(TextureParameter settings) {
    TextureParameter parameter = new TextureParameter();
    parameter.minFilter = settings.minFilter;
    parameter.magFilter = settings.magFilter;
    parameter.wrapU = settings.wrapU;
    parameter.wrapV = settings.wrapV;
    parameter.textureData = data(settings);
    AssetDescriptor<Texture> descriptor = new AssetDescriptor<>(name, Texture.class, parameter);
    descriptor.file = file();
    return descriptor;
  }

  /** Returns what a texture's alpha asks for. If another has loaded it, the file is read again. */
  AlphaMode alphaOf(Texture texture) {
    if (alpha == null && !isCompressed() && hasAlpha(texture.getTextureData())) {
      prepare();
      consumePixmap().dispose();
    }
    return alpha == null ? AlphaMode.OPAQUE : alpha;
  }

  private static boolean hasAlpha(@Nullable TextureData data) {
    return data != null && Pixmaps.hasAlpha(data.getFormat());
  }

  private boolean isCompressed() {
    return fileName.endsWith(".ktx") || fileName.endsWith(".zktx") || fileName.endsWith(".etc1");
  }

  @Override
  public void prepare() {
    Pixmaps images = new Pixmaps(assets.modelPath());
    Pixmap image;
    if (isPlain()) {
      image = images.image(Optional.of(map));
    } else {
      image = usage == ModelTexture.USAGE_NORMAL ? images.normals(look) : images.baseColor(look);
    }
    alpha = images.alphaOf(image);
    fileUnusable = images.image(Optional.of(map)) == null;
    images.disposeAllBut(image);
    blank = image == null;
    pixmap = image == null ? new Pixmap(1, 1, Pixmap.Format.RGB888) : image;
    width = pixmap.getWidth();
    height = pixmap.getHeight();
    format = format == null ? pixmap.getFormat() : format;
  }

  @Override
  public boolean isPrepared() {
    return pixmap != null;
  }

  @Override
  public Pixmap consumePixmap() {
    Pixmap prepared = Objects.requireNonNull(pixmap, "not prepared");
    pixmap = null;
    return prepared;
  }

  @Override
  public boolean disposePixmap() {
    return true;
  }

  @Override
  public TextureDataType getType() {
    return TextureDataType.Pixmap;
  }

  @Override
  public void consumeCustomData(int target) {
    throw new GdxRuntimeException("this texture's data is a pixmap");
  }

  @Override
  public int getWidth() {
    return width;
  }

  @Override
  public int getHeight() {
    return height;
  }

  @Override
  public Pixmap.@Nullable Format getFormat() {
    return format;
  }

  @Override
  public boolean useMipMaps() {
    return mipMaps;
  }

  @Override
  public boolean isManaged() {
    return true;
  }
}
