package io.objscan.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Builds JSON text, and puts the commas in. Numbers must be finite. */
final class Json {
  private static final int SPILL_CHARS = 1 << 15;
  private static final int FOUR_HEX_DIGITS = 0x10000;

  private final StringBuilder text = new StringBuilder();
  private boolean afterValue;

  /** Starts an object, as an element or as the whole text. */
  Json object() {
    return open('{');
  }

  Json object(String key) {
    return key(key).open('{');
  }

  Json endObject() {
    return close('}');
  }

  Json array(String key) {
    return key(key).open('[');
  }

  Json endArray() {
    return close(']');
  }

  Json put(String key, long number) {
    return key(key).add(number);
  }

  Json put(String key, float number) {
    key(key).next().append(number);
    return this;
  }

  Json put(String key, boolean truth) {
    key(key).next().append(truth);
    return this;
  }

  Json put(String key, String string) {
    return key(key).add(string);
  }

  Json putFloats(String key, float... numbers) {
    array(key);
    for (float number : numbers) {
      next().append(number);
    }
    return endArray();
  }

  Json putDoubles(String key, double... numbers) {
    array(key);
    for (double number : numbers) {
      next().append(number);
    }
    return endArray();
  }

  Json add(long number) {
    next().append(number);
    return this;
  }

  Json add(String string) {
    next().append('"');
    for (int i = 0; i < string.length(); i++) {
      char c = string.charAt(i);
      if (c < ' ') {
        text.append("\\u").append(Integer.toHexString(FOUR_HEX_DIGITS | c), 1, 5);
      } else if (c == '"' || c == '\\') {
        text.append('\\').append(c);
      } else {
        text.append(c);
      }
    }
    text.append('"');
    return this;
  }

  /** Adds elements or members that are JSON already. */
  Json addText(String json) {
    next().append(json);
    return this;
  }

  boolean isEmpty() {
    return text.length() == 0;
  }

  /** Moves the text so far to a stream once there is enough, so that it is never held whole. */
  void spill(OutputStream out) throws IOException {
    if (text.length() >= SPILL_CHARS) {
      drain(out);
    }
  }

  void drain(OutputStream out) throws IOException {
    out.write(text.toString().getBytes(UTF_8));
    text.setLength(0);
  }

  @Override
  public String toString() {
    return text.toString();
  }

  /** Keys are the program's own, and need no escapes. */
  private Json key(String key) {
    next().append('"').append(key).append("\":");
    afterValue = false;
    return this;
  }

  private Json open(char bracket) {
    next().append(bracket);
    afterValue = false;
    return this;
  }

  private Json close(char bracket) {
    text.append(bracket);
    afterValue = true;
    return this;
  }

  private StringBuilder next() {
    if (afterValue) {
      text.append(',');
    }
    afterValue = true;
    return text;
  }
}
