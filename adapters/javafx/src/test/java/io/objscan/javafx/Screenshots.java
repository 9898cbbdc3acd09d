package io.objscan.javafx;

import io.objscan.corpus.Shot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import javafx.application.Platform;
import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.PointLight;
import javafx.scene.Scene;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;

/** Draws shots in a JavaFX scene, whose y axis points down and z axis away from the camera. */
final class Screenshots {
  private Screenshots() {}

  static List<BufferedImage> of(List<Shot> shots) throws Exception {
    var drawing =
        new FutureTask<>(() -> {
          List<BufferedImage> pictures = new ArrayList<>();
          for (Shot shot : shots) {
            pictures.add(draw(shot));
          }
          return pictures;
        });
    Platform.startup(drawing);
    try {
      return drawing.get();
    } finally {
      Platform.exit();
    }
  }

  private static BufferedImage draw(Shot shot) throws IOException {
    Group models = new Group();
    for (String name : shot.models()) {
      models.getChildren().add(ObjImporter.load(Screenshots.class.getResource("/" + name)));
    }
    double scale = Shot.PIXELS / shot.width();
    models
        .getTransforms()
        .addAll(
            new Translate(Shot.PIXELS / 2.0, Shot.PIXELS / 2.0),
            new Scale(scale, scale, scale),
            new Rotate(shot.pitch(), Rotate.X_AXIS),
            new Rotate(-shot.yaw(), Rotate.Y_AXIS),
            new Translate(-shot.x(), shot.y(), shot.z()));
    // A DirectionalLight would be too bright on a scaled node.
    PointLight sun = new PointLight(Color.gray(Shot.SUN));
    sun.getTransforms().add(new Translate(0, -1e6, -1e6));
    Group root = new Group(models, sun, new AmbientLight(Color.gray(Shot.AMBIENT)));

    PixelReader pixels =
        new Scene(root, Shot.PIXELS, Shot.PIXELS, true).snapshot(null).getPixelReader();
    var picture = new BufferedImage(Shot.PIXELS, Shot.PIXELS, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < Shot.PIXELS; y++) {
      for (int x = 0; x < Shot.PIXELS; x++) {
        picture.setRGB(x, y, pixels.getArgb(x, y));
      }
    }
    return picture;
  }
}
