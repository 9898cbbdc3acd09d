module consumer {
  requires io.objscan;
}
