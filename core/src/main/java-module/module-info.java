/** Reads and writes Wavefront OBJ and MTL files, and makes meshes that a GPU can draw. */
module io.objscan {
  exports io.objscan;
  exports io.objscan.diagnostic;
  exports io.objscan.mesh;
  exports io.objscan.model;
  exports io.objscan.read;
  exports io.objscan.write;
}
