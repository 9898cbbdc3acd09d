package io.objscan.examples;

import io.objscan.mesh.Bounds;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Orbits the centre of a model. Distances are in radii of the model, so any scale looks alike. */
final class Camera {
  private static final float FIELD_OF_VIEW = (float) Math.toRadians(30);

  private final Vector3f center;
  private final float radius;
  private float distance = 1 / (float) Math.sin(FIELD_OF_VIEW / 2);
  private double yaw;
  private double pitch;

  Camera(Bounds bounds) {
    double[] middle = bounds.center();
    center = new Vector3f((float) middle[0], (float) middle[1], (float) middle[2]);
    radius = bounds.diagonal() > 0 ? (float) (bounds.diagonal() / 2) : 1;
  }

  /** Moves to the right and up, by degrees. */
  void orbit(double right, double up) {
    yaw += right;
    pitch = Math.max(-90, Math.min(90, pitch + up));
  }

  void zoom(double steps) {
    distance = (float) Math.max(0.05, Math.min(100, distance * Math.pow(0.9, steps)));
  }

  Matrix4f view() {
    return new Matrix4f()
        .translate(0, 0, -distance)
        .rotateX((float) Math.toRadians(pitch))
        .rotateY((float) Math.toRadians(-yaw))
        .scale(1 / radius)
        .translate(-center.x, -center.y, -center.z);
  }

  Matrix4f projection(float aspect) {
    float near = Math.max(0.01f, distance - 1.1f);
    return new Matrix4f().perspective(FIELD_OF_VIEW, aspect, near, distance + 1.1f);
  }

  Vector3f position() {
    return view().originAffine(new Vector3f());
  }
}
