package io.objscan.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.ScreenUtils;
import io.objscan.corpus.Shot;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/** Draws shots in a libGDX window with the default shader. */
final class Screenshots extends ApplicationAdapter {
  private final List<Shot> shots;
  private final List<BufferedImage> pictures = new ArrayList<>();

  private Screenshots(List<Shot> shots) {
    this.shots = shots;
  }

  static List<BufferedImage> of(List<Shot> shots) {
    var config = new Lwjgl3ApplicationConfiguration();
    config.setWindowedMode(Shot.PIXELS, Shot.PIXELS);
    config.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0);
    config.disableAudio(true);
    Screenshots screenshots = new Screenshots(shots);
    var _ = new Lwjgl3Application(screenshots, config);
    return screenshots.pictures;
  }

  @Override
  public void render() {
    while (pictures.size() < shots.size()) {
      draw(shots.get(pictures.size()));
      pictures.add(readPixels());
    }
    Gdx.app.exit();
  }

  private static void draw(Shot shot) {
    AssetManager assets = new AssetManager();
    assets.setLoader(Model.class, ".obj", new ObjModelLoader(assets.getFileHandleResolver()));
    shot.models().forEach(name -> assets.load(name, Model.class));
    assets.finishLoading();

    Environment lights = new Environment();
    lights.set(ColorAttribute.createAmbientLight(Shot.AMBIENT, Shot.AMBIENT, Shot.AMBIENT, 1));
    lights.add(new DirectionalLight().set(Shot.SUN, Shot.SUN, Shot.SUN, 0, -1, -1));
    var camera = new OrthographicCamera(shot.width(), shot.width());
    camera.position.z = shot.width();
    camera.far = 2 * shot.width();
    camera.update();

    ScreenUtils.clear(Color.WHITE, true);
    ModelBatch batch = new ModelBatch();
    batch.begin(camera);
    for (String name : shot.models()) {
      var instance = new ModelInstance(assets.get(name, Model.class));
      instance.transform.rotate(Vector3.X, shot.pitch()).rotate(Vector3.Y, shot.yaw());
      instance.transform.translate(-shot.x(), -shot.y(), -shot.z());
      batch.render(instance, lights);
    }
    batch.end();
    batch.dispose();
    assets.dispose();
  }

  private static BufferedImage readPixels() {
    Pixmap pixels = Pixmap.createFromFrameBuffer(0, 0, Shot.PIXELS, Shot.PIXELS);
    var picture = new BufferedImage(Shot.PIXELS, Shot.PIXELS, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < Shot.PIXELS; y++) {
      for (int x = 0; x < Shot.PIXELS; x++) {
        picture.setRGB(x, Shot.PIXELS - 1 - y, pixels.getPixel(x, y) >>> Byte.SIZE);
      }
    }
    pixels.dispose();
    return picture;
  }
}
