package org.noisebake.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** Packages in layers. A package may use those of its own layer and of the layers after it. */
  private static final List<String> LAYERS =
      List.of(
          ".cli..",
          "",
          ".bake .verify .run.. .compare.. .manifest .plan .request",
          ".render.. .encode.. .submit",
          ".compiler.. .spirv..",
          ".schedule",
          ".field .function",
          ".vulkan..",
          ".recipe",
          ".syntax..",
          ".image..",
          ".file..",
          ".error");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/org/noisebake/testing/"))
          .importPackages("org.noisebake");

  private static String[] packages(int fromLayer, int toLayer) {
    return LAYERS.subList(fromLayer, toLayer).stream()
        .flatMap(layer -> Stream.of(layer.split(" ", -1)))
        .map(name -> "org.noisebake" + name)
        .toArray(String[]::new);
  }

  @Test
  void everyPackageHasItsPlaceInTheOrder() {
    classes().should().resideInAnyPackage(packages(0, LAYERS.size())).check(PRODUCT);
  }

  @Test
  void importsRunOneWay() {
    for (int i = 1; i < LAYERS.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(i, i + 1))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(0, i))
          .allowEmptyShould(true)
          .check(PRODUCT);
    }
  }

  @Test
  void onlyTheVulkanPackageSeesVulkan() {
    noClasses()
        .that()
        .resideOutsideOfPackage("org.noisebake.vulkan..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl.vulkan..")
        .check(PRODUCT);
  }
}
