package io.objscan.bench;

/** A cost on an input: milliseconds, bytes or a share. It is NaN where it cannot be measured. */
interface Meter {
  double read(Input input);
}
