package io.objscan.model;

/** A material. */
public final class Material {
  private final Name name;

  private Material(Name name) {
    this.name = name;
  }

  /** Returns a material that is used by name, but that no library defines. */
  public static Material undefined(Name name) {
    return new Material(name);
  }

  /** Returns the name as text. */
  public String name() {
    return name.text();
  }

  /** Returns the name with its bytes. */
  public Name rawName() {
    return name;
  }
}
