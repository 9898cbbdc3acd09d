package io.objscan.examples;

import static io.objscan.mesh.VertexAttribute.COLOR;
import static io.objscan.mesh.VertexAttribute.NORMAL;
import static io.objscan.mesh.VertexAttribute.POSITION;
import static io.objscan.mesh.VertexAttribute.TEX_COORD;
import static org.lwjgl.opengl.GL33C.*;

import io.objscan.mesh.Mesh;
import io.objscan.mesh.Submesh;
import io.objscan.mesh.VertexAttribute;
import io.objscan.mesh.VertexLayout;
import io.objscan.model.ColorKey;
import io.objscan.model.Material;
import io.objscan.model.MaterialColor;
import io.objscan.model.ScalarKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.joml.Vector3f;

/** Draws a mesh from one vertex buffer and one index buffer, with one call a submesh. */
final class Renderer {
  /** In the order of the locations in mesh.vert. */
  private static final VertexLayout LAYOUT = VertexLayout.of(POSITION, NORMAL, TEX_COORD, COLOR);

  private static final Material PLAIN = Material.builder("plain").build();

  private final Mesh mesh;
  private final Textures textures = new Textures();
  private final int program = glCreateProgram();

  Renderer(Mesh mesh) throws IOException {
    this.mesh = mesh;
    glBindVertexArray(glGenVertexArrays());
    glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
    glBufferData(GL_ARRAY_BUFFER, mesh.interleave(LAYOUT), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh.indices(), GL_STATIC_DRAW);
    for (int location = 0; location < LAYOUT.attributes().size(); location++) {
      VertexAttribute attribute = LAYOUT.attributes().get(location);
      int offset = LAYOUT.offsetBytes(attribute);
      glEnableVertexAttribArray(location);
      glVertexAttribPointer(
          location, attribute.components(), GL_FLOAT, false, LAYOUT.strideBytes(), offset);
    }

    attachShader(GL_VERTEX_SHADER, "mesh.vert");
    attachShader(GL_FRAGMENT_SHADER, "mesh.frag");
    glLinkProgram(program);
    if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
      throw new IOException(glGetProgramInfoLog(program));
    }
    glUseProgram(program);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(0.13f, 0.15f, 0.18f, 1);
  }

  void draw(Camera camera, int width, int height, boolean wireframe) {
    glViewport(0, 0, width, height);
    glDepthMask(true);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glPolygonMode(GL_FRONT_AND_BACK, wireframe ? GL_LINE : GL_FILL);
    float aspect = (float) width / height;
    glUniformMatrix4fv(uniform("view"), false, camera.view().get(new float[16]));
    glUniformMatrix4fv(uniform("projection"), false, camera.projection(aspect).get(new float[16]));

    // Opaque submeshes come first, then the transparent ones from back to front.
    Vector3f eye = camera.position();
    for (Submesh submesh : mesh.drawOrder(eye.x, eye.y, eye.z)) {
      use(Objects.requireNonNullElse(submesh.material(), PLAIN));
      long offset = (long) submesh.firstIndex() * Integer.BYTES;
      glDrawElements(GL_TRIANGLES, submesh.indexCount(), GL_UNSIGNED_INT, offset);
    }
  }

  private void use(Material material) {
    float[] specular =
        material.color(ColorKey.SPECULAR).map(MaterialColor::toRgb).orElse(new float[3]);
    glUniform3fv(uniform("diffuse"), material.drawColor().toRgb());
    glUniform3fv(uniform("specular"), specular);
    glUniform1f(uniform("shininess"), Math.max(1, material.scalar(ScalarKey.SHININESS)));
    glUniform1f(uniform("opacity"), material.opacity());
    glBindTexture(GL_TEXTURE_2D, textures.diffuse(material));
    glDepthMask(material.opacity() >= 1);
  }

  private int uniform(String name) {
    return glGetUniformLocation(program, name);
  }

  private void attachShader(int type, String name) throws IOException {
    int shader = glCreateShader(type);
    try (InputStream in = Objects.requireNonNull(Renderer.class.getResourceAsStream(name))) {
      glShaderSource(shader, new String(in.readAllBytes(), StandardCharsets.UTF_8));
    }
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      throw new IOException(name + ": " + glGetShaderInfoLog(shader));
    }
    glAttachShader(program, shader);
  }
}
