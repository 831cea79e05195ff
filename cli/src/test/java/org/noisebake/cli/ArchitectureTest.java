package org.noisebake.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.noisebake.testing.Checkout;

class ArchitectureTest {
  /** Packages in layers. A package may use those of its own layer and of the layers after it. */
  private static final List<String> LAYERS =
      List.of(
          ".cli..",
          "",
          ".run.bake",
          ".run.verify",
          ".run",
          ".compare..",
          ".manifest",
          ".guard",
          ".material",
          ".plan",
          ".request",
          ".render..",
          ".reduce",
          ".raster..",
          ".strip",
          ".encode..",
          ".submit..",
          ".compiler",
          ".compiler.lower..",
          ".compiler.glsl",
          ".schedule",
          ".analysis",
          ".field..",
          ".function..",
          ".filter..",
          ".userglsl",
          ".userglsl.translate",
          ".userglsl.graph",
          ".spirv",
          ".spirv.flat",
          ".spirv.binary",
          ".vulkan..",
          ".verify",
          ".bake",
          ".recipe",
          ".syntax..",
          ".image..",
          ".file..",
          ".concurrent",
          ".error");

  static final List<String> API =
      List.of("org.noisebake", "org.noisebake.bake", "org.noisebake.error", "org.noisebake.verify");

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

  private static boolean isExported(JavaClass type) {
    return API.contains(type.getPackageName())
        && type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(ArchitectureTest::isExported).orElse(true);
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

  /** The imports are read from the sources, since a constant leaves no trace in a class file. */
  @Test
  void theCommandLineUsesOnlyTheApi() throws IOException {
    try (Stream<Path> files = Files.walk(Checkout.path("cli/src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(
                Pattern.compile("(org\\.noisebake[a-z0-9.]*)\\.[A-Z*]")
                    .matcher(Files.readString(file))
                    .results())
            .as("the packages that %s names", file)
            .map(match -> match.group(1))
            .allMatch(name -> API.contains(name) || name.startsWith("org.noisebake.cli"));
      }
    }
  }

  @Test
  void exportedSignaturesHaveOnlyExportedTypes() {
    List<String> leaks = new ArrayList<>();
    List<JavaClass> exported = PRODUCT.stream().filter(ArchitectureTest::isExported).toList();
    for (JavaClass type : exported) {
      List<JavaClass> reached = new ArrayList<>(type.getAllRawSuperclasses());
      type.getInterfaces().forEach(parent -> reached.addAll(parent.getAllInvolvedRawTypes()));
      for (JavaMember member : type.getMembers()) {
        if (!Collections.disjoint(
            member.getModifiers(), Set.of(JavaModifier.PUBLIC, JavaModifier.PROTECTED))) {
          reached.addAll(member.getAllInvolvedRawTypes());
        }
      }
      reached.stream()
          .filter(
              other ->
                  !other.isPrimitive()
                      && !other.getPackageName().startsWith("java.")
                      && !isExported(other))
          .forEach(other -> leaks.add(type.getName() + " shows " + other.getName()));
    }
    assertThat(exported).isNotEmpty();
    assertThat(leaks).isEmpty();
  }

  @Test
  void noNameMeansTwoClasses() {
    Map<String, List<String>> byName =
        PRODUCT.stream()
            .filter(type -> !type.isAnonymousClass() && !type.getSimpleName().matches("|.*-info"))
            .collect(
                Collectors.groupingBy(
                    JavaClass::getSimpleName,
                    Collectors.mapping(JavaClass::getName, Collectors.toList())));
    assertThat(byName.values().stream().filter(classes -> classes.size() > 1)).isEmpty();
  }
}
