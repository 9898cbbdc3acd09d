package io.objscan.gdx;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.TextureLoader.TextureParameter;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g3d.utils.TextureProvider;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives one model its textures: the asset manager's, or else new ones that the model owns. */
final class Textures {
  private final @Nullable AssetManager manager;
  private final @Nullable TextureProvider provider;
  private final TextureParameter settings;
  private final Map<String, Texture> owned = new HashMap<>();

  Textures(
      @Nullable AssetManager manager,
      @Nullable TextureProvider provider,
      TextureParameter settings) {
    this.manager = manager;
    this.provider = provider;
    this.settings = settings;
  }

  Texture get(MapTexture source) {
    if (manager != null) {
      return manager.get(source.name(), Texture.class);
    }
    Texture texture = owned.get(source.name());
    if (texture == null) {
      if (provider != null && source.isPlain()) {
        texture = provider.load(source.file().path());
      } else {
        texture = new Texture(source.data(settings));
        texture.setFilter(settings.minFilter, settings.magFilter);
        texture.setWrap(settings.wrapU, settings.wrapV);
      }
      owned.put(source.name(), texture);
    }
    return texture;
  }

  Collection<Texture> owned() {
    return owned.values();
  }
}
