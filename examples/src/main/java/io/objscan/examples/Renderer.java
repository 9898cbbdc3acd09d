package io.objscan.examples;

import static io.objscan.mesh.VertexAttribute.COLOR;
import static io.objscan.mesh.VertexAttribute.NORMAL;
import static io.objscan.mesh.VertexAttribute.POSITION;
import static io.objscan.mesh.VertexAttribute.TEX_COORD;
import static org.lwjgl.opengl.GL33C.*;

import io.objscan.examples.Textures.Paint;
import io.objscan.mesh.Mesh;
import io.objscan.mesh.Submesh;
import io.objscan.mesh.VertexAttribute;
import io.objscan.mesh.VertexLayout;
import io.objscan.model.AlphaMode;
import io.objscan.model.Appearance;
import io.objscan.model.SurfaceMap;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;

/** Draws a mesh from one vertex buffer and one index buffer, with one call a submesh. */
final class Renderer {
  /** In the order of the locations in mesh.vert. */
  private static final VertexLayout LAYOUT = VertexLayout.of(POSITION, NORMAL, TEX_COORD, COLOR);

  private final List<Call> calls = new ArrayList<>();
  private final int program = glCreateProgram();

  private record Call(Submesh submesh, Paint paint) {
    /** Opaque submeshes come first, then the blended ones from back to front. */
    double order(Vector3f eye) {
      double[] center = submesh.bounds().center();
      return paint.isBlended()
          ? -eye.distance((float) center[0], (float) center[1], (float) center[2])
          : Double.NEGATIVE_INFINITY;
    }
  }

  Renderer(Mesh mesh) throws IOException {
    Textures textures = new Textures();
    for (Submesh submesh : mesh.submeshes()) {
      calls.add(new Call(submesh, textures.paintOf(submesh.appearance())));
    }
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

    // Not mesh.drawOrder(), which cannot know that an image's alpha needs blending.
    Vector3f eye = camera.position();
    calls.sort(Comparator.comparingDouble(call -> call.order(eye)));
    for (Call call : calls) {
      use(call.paint());
      long offset = (long) call.submesh().firstIndex() * Integer.BYTES;
      glDrawElements(GL_TRIANGLES, call.submesh().indexCount(), GL_UNSIGNED_INT, offset);
    }
  }

  private void use(Paint paint) {
    Appearance look = paint.look();
    glUniform1i(uniform("unlit"), look.isUnlit() ? 1 : 0);
    glUniform1i(uniform("tinted"), look.usesVertexColors() ? 1 : 0);
    glUniform3fv(uniform("baseColor"), look.baseColor().toRgb());
    glUniform3fv(uniform("specular"), look.specularColor().toRgb());
    glUniform1f(uniform("shininess"), look.shininess());
    // This viewer binds no emissive map, without which its colour would glow all over.
    float glow = look.emissiveMap().isPresent() ? 0 : look.emissiveStrength();
    Vector3f emissive = new Vector3f(look.emissiveColor().toRgb()).mul(glow);
    glUniform3f(uniform("emissive"), emissive.x, emissive.y, emissive.z);
    glUniform1f(uniform("opacity"), look.opacityWithoutTransmission());
    glUniform1f(uniform("cutoff"), paint.alphaMode() == AlphaMode.MASK ? AlphaMode.CUTOFF : 0);
    glUniform1i(uniform("imageAlpha"), paint.alphaMode() == AlphaMode.BLEND ? 1 : 0);
    glDepthMask(!paint.isBlended());

    SurfaceMap map = look.baseColorPlacement().orElse(null);
    glBindTexture(GL_TEXTURE_2D, paint.texture());
    if (map != null) {
      glUniform2f(uniform("uvOffset"), map.offsetU(), map.flippedOffsetV());
      glUniform2f(uniform("uvScale"), map.scaleU(), map.scaleV());
      int wrap = map.repeats() ? GL_REPEAT : GL_CLAMP_TO_EDGE;
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    }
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
