package io.objscan.reliability;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.objscan.model.Elements;
import io.objscan.model.ObjModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.zip.GZIPOutputStream;

/** Inputs for the tests of this package, and a way to compare what they give. */
final class Inputs {
  static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

  private Inputs() {}

  static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }

  static InputStream stream(String text) {
    return new ByteArrayInputStream(bytes(text));
  }

  static byte[] gzip(byte[] plain) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(plain);
    }
    return packed.toByteArray();
  }

  /** Returns a start, followed by one piece again and again without end. */
  static InputStream endless(String start, String piece) {
    byte[] many = bytes(piece.repeat(1 + 8192 / piece.length()));
    return new SequenceInputStream(stream(start), pieces(number -> many));
  }

  /** Returns the pieces numbered from 0, up to the first that is null. */
  static InputStream pieces(LongFunction<byte[]> pieces) {
    return new InputStream() {
      private InputStream current = InputStream.nullInputStream();
      private long next;

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
      }

      @Override
      public int read(byte[] into, int at, int length) throws IOException {
        if (current.available() == 0) {
          byte[] piece = pieces.apply(next);
          if (piece == null) {
            return -1;
          }
          next++;
          current = new ByteArrayInputStream(piece);
        }
        return current.read(into, at, length);
      }
    };
  }

  /** Returns a stream that gives one byte a call, and never says that more is available. */
  static InputStream trickle(byte[] bytes) {
    return pieces(at -> at < bytes.length ? new byte[] {bytes[(int) at]} : null);
  }

  /** Returns a value that is equal for models with the same geometry. */
  static List<Integer> fingerprint(ObjModel model) {
    Elements faces = model.faces();
    return List.of(
        faces.count(),
        Arrays.hashCode(model.positions()),
        Arrays.hashCode(model.texCoords()),
        Arrays.hashCode(model.normals()),
        Arrays.hashCode(faces.positionIndices()),
        Arrays.hashCode(faces.texCoordIndices()),
        Arrays.hashCode(faces.normalIndices()),
        faces.parts().size());
  }
}
