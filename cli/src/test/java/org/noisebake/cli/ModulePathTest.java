package org.noisebake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.FrontEnd;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;
import org.noisebake.testing.Result;

/** Another project's module, compiled and run against the engine on the module path. */
class ModulePathTest {
  private static final String PROGRAM =
      """
      package example;

      import java.nio.file.Path;
      import org.noisebake.*;
      import org.noisebake.bake.*;
      import org.noisebake.verify.*;

      public class Program {
        public static void main(String[] arguments) {
          try (Noisebake noisebake = Noisebake.open()) {
            Request request = Request.yaml("m", "outputs: {a: value(4)}").size(16, 16).to(Path.of("a.exr"));
            noisebake.bake(request, Extras.none().withSheet(Path.of("s.html")), baked -> {});
            Comparison reported = Comparison.EXACT.withReport(Path.of("r.html"));
            System.out.println(noisebake.verify(request.seed(1), reported, verdict -> {}));
            System.out.println(Noisebake.class.getModule().getName() + " " + FrontEnd.version());
          }
        }
      }
      """;

  @Test
  void theModuleExportsOnlyTheApi() {
    ModuleDescriptor module =
        ModuleFinder.of(Checkout.path("cli/target/lib/noisebake-engine.jar"))
            .find("org.noisebake")
            .orElseThrow()
            .descriptor();
    assertThat(module.exports())
        .map(ModuleDescriptor.Exports::source)
        .containsExactlyInAnyOrderElementsOf(ArchitectureTest.API);
    assertThat(module.isOpen() || !module.opens().isEmpty()).isFalse();
  }

  @Test
  void bakesAndVerifiesWithItsShadersAndPages(@TempDir Path folder) {
    InProcess files = new InProcess(folder);
    Path descriptor = files.write("module-info.java", "module example { requires org.noisebake; }");
    Path program = files.write("example/Program.java", PROGRAM);
    String modules = Checkout.path("cli/target/lib").toString();
    String[] javac = {
      "-p", modules, "-d", folder + "/classes", descriptor.toString(), program.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();

    String natives =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(jar -> jar.contains("-natives-"))
            .collect(Collectors.joining(File.pathSeparator));
    Result result =
        Command.of(Path.of(System.getProperty("java.home"), "bin", "java"), "-cp", natives)
            .with("-p", modules + File.pathSeparator + "classes", "-m", "example/example.Program")
            .in(folder)
            .run();
    assertThat(result.succeeded().lines())
        .containsExactly("1 image: 0 passed, 1 different", "org.noisebake " + FrontEnd.version());
    assertThat(folder.resolve("s.html")).content().contains("data:image/png");
    assertThat(folder.resolve("r.html")).content().contains("data:image/png");
  }
}
