package io.objscan.examples;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;

import io.objscan.diagnostic.Printable;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Mesher;
import io.objscan.mesh.NormalMode;
import io.objscan.model.ObjModel;
import io.objscan.read.ObjReader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows an OBJ file in a window, or draws one frame of it to a PNG file. */
@Command(
    name = "examples/viewer",
    showDefaultValues = true,
    description = "Drag to orbit, scroll to zoom, W for wireframe, Escape to quit.")
public final class Viewer implements Callable<Integer> {
  private static final int WIDTH = 800;
  private static final int HEIGHT = 600;
  private static final double DEGREES_A_PIXEL = 0.4;

  @Parameters(paramLabel = "MODEL", showDefaultValue = CommandLine.Help.Visibility.NEVER)
  Path model = Path.of("");

  @Option(names = "--png", paramLabel = "FILE", description = "Draw one frame to a file, and exit.")
  @Nullable Path png;

  @Option(
      names = "--root",
      paramLabel = "DIR",
      description = "Where textures may lie, if not under the model's folder.")
  @Nullable Path root;

  @Option(names = "--yaw", description = "Degrees to the right of +Z.")
  double yaw = 35;

  @Option(names = "--pitch", description = "Degrees above the horizon.")
  double pitch = 20;

  @Option(names = "--zoom", description = "Steps of the mouse wheel.")
  double zoom;

  @Option(names = "--wireframe", description = "Draw edges only.")
  boolean wireframe;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private double mouseX;
  private double mouseY;

  Viewer() {}

  /** Runs the viewer. The status is 1 if the model or the window fails, and 2 for wrong usage. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new Viewer()).execute(args));
  }

  @Override
  public Integer call() {
    try {
      show(load());
      return 0;
    } catch (IOException e) {
      System.err.println(Printable.escape(e.toString()));
      return 1;
    } finally {
      glfwTerminate();
    }
  }

  private Mesh load() throws IOException {
    ObjReader.Builder reader = ObjReader.builder();
    ObjModel read = (root == null ? reader : reader.root(root)).build().read(model);
    Mesh mesh =
        Mesher.builder().normals(NormalMode.GENERATE_MISSING).flipV(true).build().meshSharing(read);
    mesh.warnings().forEach(System.err::println);
    return mesh;
  }

  private void show(Mesh mesh) throws IOException {
    long window = openWindow();
    Renderer renderer = new Renderer(mesh);
    Camera camera = new Camera(mesh.bounds());
    camera.orbit(yaw, pitch);
    camera.zoom(zoom);
    listen(window, camera);
    int[] width = {0};
    int[] height = {0};
    while (!glfwWindowShouldClose(window)) {
      glfwGetFramebufferSize(window, width, height);
      renderer.draw(camera, width[0], height[0], wireframe);
      if (png != null) {
        save(png, width[0], height[0]);
        return;
      }
      glfwSwapBuffers(window);
      glfwWaitEvents();
    }
  }

  private long openWindow() throws IOException {
    if (!glfwInit()) {
      throw new IOException("no display; without one, run under xvfb-run with --png");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SAMPLES, 4);
    long window = glfwCreateWindow(WIDTH, HEIGHT, model.toString(), 0, 0);
    if (window == 0) {
      throw new IOException("cannot open a window with OpenGL 3.3");
    }
    glfwMakeContextCurrent(window);
    GL.createCapabilities();
    return window;
  }

  private void listen(long window, Camera camera) {
    glfwSetScrollCallback(window, (source, across, steps) -> camera.zoom(steps));
    glfwSetCursorPosCallback(
        window,
        (source, x, y) -> {
          if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS) {
            camera.orbit((mouseX - x) * DEGREES_A_PIXEL, (y - mouseY) * DEGREES_A_PIXEL);
          }
          mouseX = x;
          mouseY = y;
        });
    glfwSetKeyCallback(
        window,
        (source, key, scanCode, action, modifiers) -> {
          if (key == GLFW_KEY_W && action == GLFW_PRESS) {
            wireframe = !wireframe;
          } else if (key == GLFW_KEY_ESCAPE) {
            glfwSetWindowShouldClose(window, true);
          }
        });
  }

  private static void save(Path file, int width, int height) throws IOException {
    int[] argb = new int[width * height];
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, argb);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int row = 0; row < height; row++) {
      // OpenGL's first row is the bottom one.
      image.setRGB(0, height - 1 - row, width, 1, argb, row * width, width);
    }
    try (OutputStream out = Files.newOutputStream(file)) {
      ImageIO.write(image, "png", out);
    }
  }
}
