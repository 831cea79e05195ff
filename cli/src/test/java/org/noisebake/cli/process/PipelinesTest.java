package org.noisebake.cli.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.noisebake.cli.InProcess;
import org.noisebake.testing.Checkout;
import org.noisebake.testing.Command;

/** The pipelines in examples/pipelines, run as they stand. */
class PipelinesTest {
  private static final Object[] JOBS = {"recipes/a.yaml", "recipes/b.yaml", "--seed", "1..9"};

  @TempDir Path folder;
  private InProcess cli;

  @BeforeEach
  void writeRecipes() {
    cli = new InProcess(folder);
    cli.write("recipes/a.yaml", InProcess.RECIPE);
    cli.write("recipes/b.yaml", InProcess.RECIPE + "  b: value(k, seed=1)\n");
  }

  private Command command(Object... words) {
    return Command.of(words)
        .in(folder)
        .env("PATH", Checkout.path("scripts") + ":" + System.getenv("PATH"));
  }

  private static Path pipeline(String name) {
    return Checkout.path("examples/pipelines/" + name);
  }

  private void assertEqualsOneRun(String out) {
    cli.line(
            "bake @/recipes/a.yaml @/recipes/b.yaml --seed 1..9 -o @/one --lock @/one/noisebake.lock")
        .succeeded();
    List<String> expected = new InProcess(folder.resolve("one")).files();
    assertThat(new InProcess(folder.resolve(out)).files()).hasSize(28).isEqualTo(expected);
    for (String name : expected) {
      assertThat(folder.resolve(out).resolve(name))
          .hasSameBinaryContentAs(folder.resolve("one").resolve(name));
    }
  }

  @Test
  void fourShardsUnderParallelGiveTheFilesAndTheLockOfOneRun() {
    Command script = command(pipeline("bake.sh"), "in four").with(JOBS).env("PARALLEL", "-j4");
    assertThat(script.run().succeeded().lines()).hasSize(27).doesNotHaveDuplicates();
    assertEqualsOneRun("in four");
  }

  @Test
  void theTasksOfASlurmArrayMergeIntoOneRun() throws IOException {
    for (int task = 1; task <= 2; task++) {
      command(pipeline("slurm.sh"), "out")
          .with(JOBS)
          .env("SLURM_ARRAY_TASK_ID", task)
          .env("SLURM_ARRAY_TASK_COUNT", 2)
          .run()
          .succeeded();
    }
    cli.line("merge @/out/shard-1.lock @/out/shard-2.lock --lock @/out/noisebake.lock").succeeded();
    Files.delete(folder.resolve("out/shard-1.lock"));
    Files.delete(folder.resolve("out/shard-2.lock"));
    assertEqualsOneRun("out");
  }

  @Test
  void makeRebuildsOnlyWhatChanged() throws IOException {
    Command make = command("make", "-s", "-j4", "-f", pipeline("Makefile"));
    Command question = command("make", "-q", "-f", pipeline("Makefile"));
    assertThat(make.run().succeeded().lines())
        .containsExactlyInAnyOrder("textures/a_a.png", "textures/b_a.png", "textures/b_b.png");
    assertThat(folder.resolve("noisebake.lock")).content().hasLineCount(4);
    question.run().succeeded();

    FileTime baked = Files.getLastModifiedTime(folder.resolve(".bake/b.d"));
    FileTime texture = Files.getLastModifiedTime(folder.resolve("textures/a_a.png"));
    cli.write("recipes/a.yaml", InProcess.RECIPE);
    question.run().exited(1);
    assertThat(make.run().succeeded().lines()).isEmpty();
    assertThat(Files.getLastModifiedTime(folder.resolve("textures/a_a.png"))).isEqualTo(texture);
    question.run().succeeded();

    cli.write("recipes/a.yaml", InProcess.RECIPE.replace("k: 4", "k: 5"));
    assertThat(make.run().succeeded().lines()).containsExactly("textures/a_a.png");
    assertThat(Files.getLastModifiedTime(folder.resolve(".bake/b.d"))).isEqualTo(baked);

    Files.delete(folder.resolve("textures/b_b.png"));
    assertThat(make.run().succeeded().lines()).containsExactly("textures/b_b.png");
    question.run().succeeded();
  }

  @Test
  void makeFollowsIncludesAndImages() throws IOException {
    Command make = command("make", "-s", "-f", pipeline("Makefile"), "RECIPES=art");
    String recipe = "size: 4\noutputs:\n  out: ";
    cli.write("art/c.yaml", "include: lib/dim.yaml\n" + recipe + "dim(image('a logo.png'))\n");
    Path library = cli.write("art/lib/dim.yaml", "functions:\n  dim(f): 0.5 * f\n");
    cli.run("bake", "-e", "1", "--size", "4", "-o", "@/art/a logo.png").succeeded();
    assertThat(make.run().succeeded().lines()).hasSize(1);

    cli.write("art/lib/dim.yaml", "functions:\n  dim(f): 0.7 * f\n");
    assertThat(make.run().succeeded().lines()).hasSize(1);
    cli.run("bake", "-e", "0.5", "--size", "4", "-o", "@/art/a logo.png").succeeded();
    assertThat(make.run().succeeded().lines()).hasSize(1);
    command("make", "-q", "-f", pipeline("Makefile"), "RECIPES=art").run().succeeded();

    Files.delete(library);
    cli.write("art/c.yaml", recipe + "u\n");
    assertThat(make.run().succeeded().lines()).hasSize(1);
  }
}
