package org.noisebake.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.noisebake.compiler.OutputSpec;
import org.noisebake.concurrent.Futures;
import org.noisebake.image.Depth;
import org.noisebake.image.Format;
import org.noisebake.submit.RenderResult;
import org.noisebake.syntax.Grid;
import org.noisebake.testing.Driver;

class KernelFusionTest {
  @RegisterExtension static final TestRenderer RIG = new TestRenderer(Driver.LAVAPIPE, 0);

  private static final String RECIPE =
      """
      size: 1301x1100
      fields:
        ground: fbm(simplex(3), octaves=4)
      outputs:
        height: ground
        apart: value(9)
        colour: ramp(ground, "#102030", "#f0e0d0")
        pair: vec2(ground, u)
      """;

  private static OutputSpec texture(String output, Format format, Depth depth) {
    return OutputSpec.of(output, format, depth);
  }

  @ParameterizedTest
  @CsvSource({"2047x1030", "1x131072"})
  void heavyOutputsBesideALightOneStillFitTheBuffers(String size) {
    String recipe =
        "size: "
            + size
            + "\nfields:\n  n: fbm(value(vec2(3, 3)))\noutputs:\n  a: n\n  b: vec4(n)\n  c: vec4(n, u, v, 1)\n  d: vec4(u, n, v, 1)\n";
    List<OutputRequest> orders = new ArrayList<>();
    TestRenderer.Memory last = new TestRenderer.Memory();
    for (String output : List.of("a", "b", "c", "d")) {
      OutputSpec texture =
          output.equals("a")
              ? texture(output, Format.PNG, Depth.U8)
              : texture(output, Format.EXR, Depth.FLOAT);
      last = new TestRenderer.Memory();
      orders.add(new OutputRequest(texture, new Subresource(0, 0, 0, 0), last, null));
    }
    List<CompletableFuture<RenderResult>> rendered =
        RIG.renderer.render(TestRenderer.take(recipe), orders);
    RIG.renderer.flush();
    rendered.forEach(Futures::join);

    assertThat(last.bytes()).isEqualTo(RIG.file(recipe, orders.get(3).spec()));
  }

  @Test
  void outputsOfOneFieldShareAKernelAndKeepTheirBytes() {
    List<OutputSpec> textures =
        List.of(
            texture("height", Format.RAW, Depth.U16),
            texture("apart", Format.PNG, Depth.U8),
            texture("colour", Format.PNG, Depth.U8),
            texture("pair", Format.EXR, Depth.FLOAT));
    List<TestRenderer.Memory> files = new ArrayList<>();
    List<OutputRequest> orders = new ArrayList<>();
    for (OutputSpec texture : textures) {
      files.add(new TestRenderer.Memory());
      orders.add(
          new OutputRequest(texture, new Subresource(0, 0, 0, 0), files.get(orders.size()), null));
    }
    RenderJob take = TestRenderer.take(RECIPE);
    List<CompletableFuture<RenderResult>> rendered = RIG.renderer.render(take, orders);
    RIG.renderer.flush();
    rendered.forEach(Futures::join);

    assertThat(take.recipe().programs(Grid.ONE).groups(textures))
        .containsExactly(List.of(0, 2, 3), List.of(1));
    for (int i = 0; i < textures.size(); i++) {
      assertThat(files.get(i).bytes()).isEqualTo(RIG.file(RECIPE, textures.get(i)));
    }
  }
}
