package io.objscan.fuzz;

import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import io.objscan.Obj;
import io.objscan.corpus.ReleasedOutput;
import io.objscan.model.ObjModel;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReleasedOutputTest {
  @ParameterizedTest
  @MethodSource("io.objscan.corpus.ReleasedOutput#names")
  void readsBackAsTheModelThatWasWritten(String name, @TempDir Path folder) throws IOException {
    ObjModel model = Obj.read(ReleasedOutput.copyTo(folder).resolve(name));
    assertIterableEquals(ReleasedOutput.listing(name), ModelListing.of(model));
  }
}
