package io.objscan.jme;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.system.AppSettings;
import com.jme3.util.BufferUtils;
import io.objscan.corpus.Shot;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Draws shots in a jMonkeyEngine window with the default settings, one a frame. */
final class Screenshots extends SimpleApplication {
  private final List<Shot> shots;
  private final List<BufferedImage> pictures = new ArrayList<>();
  private final CompletableFuture<List<BufferedImage>> done = new CompletableFuture<>();

  private Screenshots(List<Shot> shots) {
    super(new AppState[0]);
    this.shots = shots;
  }

  static List<BufferedImage> of(List<Shot> shots) {
    AppSettings settings = new AppSettings(true);
    settings.setResolution(Shot.PIXELS, Shot.PIXELS);
    settings.setAudioRenderer(null);
    Screenshots application = new Screenshots(shots);
    application.setSettings(settings);
    application.setShowSettings(false);
    application.start();
    try {
      return application.done.join();
    } finally {
      application.stop();
    }
  }

  @Override
  public void simpleInitApp() {
    assetManager.registerLoader(ObjAssetLoader.class, "obj");
    viewPort.setBackgroundColor(ColorRGBA.White);
    rootNode.addLight(new AmbientLight(ColorRGBA.White.mult(Shot.AMBIENT)));
    rootNode.addLight(
        new DirectionalLight(new Vector3f(0, -1, -1), ColorRGBA.White.mult(Shot.SUN)));
  }

  @Override
  public void update() {
    if (!done.isDone()) {
      stage(shots.get(pictures.size()));
      super.update();
      pictures.add(readPixels());
      if (pictures.size() == shots.size()) {
        done.complete(pictures);
      }
    }
  }

  @Override
  public void handleError(String message, Throwable cause) {
    done.completeExceptionally(new AssertionError(message, cause));
  }

  private void stage(Shot shot) {
    Node turned = new Node();
    for (String name : shot.models()) {
      turned.attachChild(assetManager.loadModel(name).move(-shot.x(), -shot.y(), -shot.z()));
    }
    turned.rotate(shot.pitch() * FastMath.DEG_TO_RAD, 0, 0);
    turned.rotate(0, shot.yaw() * FastMath.DEG_TO_RAD, 0);
    rootNode.detachAllChildren();
    rootNode.attachChild(turned);

    float half = shot.width() / 2;
    cam.setParallelProjection(true);
    cam.setFrustum(0, 2 * shot.width(), -half, half, half, -half);
    cam.setLocation(new Vector3f(0, 0, shot.width()));
  }

  private BufferedImage readPixels() {
    ByteBuffer rgba = BufferUtils.createByteBuffer(Integer.BYTES * Shot.PIXELS * Shot.PIXELS);
    renderer.readFrameBuffer(null, rgba);
    var picture = new BufferedImage(Shot.PIXELS, Shot.PIXELS, BufferedImage.TYPE_INT_RGB);
    ByteBuffer bigEndian = rgba.duplicate();
    for (int y = Shot.PIXELS - 1; y >= 0; y--) {
      for (int x = 0; x < Shot.PIXELS; x++) {
        picture.setRGB(x, y, bigEndian.getInt() >>> Byte.SIZE);
      }
    }
    return picture;
  }
}
