package org.noisebake.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.noisebake.testing.Result;

/** Which files a command line stands for, and which command lines are refused. */
class PlanningTest {
  private InProcess cli;

  @BeforeEach
  void writeRecipes(@TempDir Path folder) {
    cli = new InProcess(folder);
    cli.write(
        "m.yaml",
        """
        size: 16
        seed: moss
        params: {k: 2, tint: "#20242b", drift: [1, 2]}
        outputs:
          a: u * k * drift.x
          b: tint * v
        """);
    cli.write("one.yaml", "size: 16\noutputs: {a: u}");
    cli.write("other/one.yaml", "size: 16\noutputs: {a: v}");
    cli.write("film.yaml", "size: 16\nframes: 2\noutputs: {a: {value: t, format: apng}}");
    cli.write("own.yaml", "size: 16\noutputs: {a: {value: u, file: 'maps/h_{seed}.r16'}}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          @/m.yaml;                                      m_a.png m_b.png
          -e u;                                          noise.png
          -e u --seed -1..1,0xff,moss;                   noise_-1.png noise_0.png noise_1.png noise_255.png noise_moss.png
          -e u --seed 9223372036854775807..9223372036854775808; noise_9223372036854775807.png noise_9223372036854775808.png
          @/m.yaml --only b --set k=3;                   m_b.png
          @/m.yaml --only a --seed 1,2 --sweep k=3,4;    m_a_1_3.png m_a_2_3.png m_a_1_4.png m_a_2_4.png
          @/m.yaml --only a --sweep k=0..0.3:4;          m_a_0.png m_a_0.1.png m_a_0.2.png m_a_0.3.png
          @/m.yaml --only a --sweep k=3..1;              m_a_3.png m_a_2.png m_a_1.png
          @/m.yaml --only a --sweep k=tau/4,-1,1e30;     m_a_tauover4.png m_a_-1.png m_a_1e30.png
          @/m.yaml --only b --sweep tint=#000,#ff8000 --sweep drift=[1,2],[3,-4]; m_b_000000_1_2.png m_b_000000_3_-4.png m_b_ff8000_1_2.png m_b_ff8000_3_-4.png
          @/m.yaml @/one.yaml --only a --sweep k=1,2;    m_a_1.png m_a_2.png one_a.png
          -e u*n --sweep n=1,2;                          noise_1.png noise_2.png
          -e u --time 0.50 --origin -1,2 --region 0,1,2,3; noise_0.5_-1_2_0_1_2_3.png
          -e u --grid 2x1 --frames 2;                    noise_0_0_0000.png noise_0_0_0001.png noise_1_0_0000.png noise_1_0_0001.png
          -e u --size 4x4x2;                             noise_0000.png noise_0001.png
          -e u --size 4x4x2 --format raw;                noise.raw
          -e u --size 4x4x2 --frames 2 --format ktx2;    noise_0000.ktx2 noise_0001.ktx2
          -e u --size 4x4x2 --frames 2 --atlas auto;     noise_0000.png noise_0001.png
          -e u --frames 3 --format dds;                  noise.dds
          -e u --frames 3 --atlas 2x2;                   noise.png
          -e u --frames 2 --atlas 2x2 --no-atlas;        noise_0000.png noise_0001.png
          -e u --projection cube;                        noise_px.png noise_nx.png noise_py.png noise_ny.png noise_pz.png noise_nz.png
          --seamless @/one.yaml;                         one_a.png
          --seamless x @/one.yaml;                       one_a.png
          @/one.yaml -o out;                             out/one_a.png
          @/one.yaml -o v1.2/;                           v1.2/one_a.png
          @/one.yaml -o x.PNG;                           x.PNG
          @/one.yaml -o h.bytes --format raw;            h.bytes
          @/one.yaml -o {{a}}.png;                       {a}.png
          @/one.yaml -o out/{seed}/ --seed 3;            out/3/one_a_3.png
          @/m.yaml -o {recipe}/{output}-{seed}-{k:03}-{tint}.{ext}; m/a-moss-002-20242b.png m/b-moss-002-20242b.png
          -e u --seed -5 -o {seed:04}.png;               -005.png
          -e u --seed 1,2 -o /dev/null;                  /dev/null /dev/null
          @/film.yaml;                                   film_a.apng
          @/film.yaml -o f.png;                          f.png
          @/film.yaml -o f{frame}.png;                   f0.png f1.png
          @/own.yaml -o out;                             out/maps/h_0.r16
          @/own.yaml --format png;                       maps/h_0.png
          @/own.yaml --depth float;                      maps/h_0.raw
          """)
  void namesEachFile(String arguments, String paths) {
    assertThat(cli.printed(cli.line("bake --dry-run " + arguments)))
        .containsExactly(paths.split(" "));
    assertThat(cli.files()).isEmpty();
  }

  @Test
  void takesAFolderThatExistsForOneWhateverItsName() throws IOException {
    Files.createDirectory(cli.folder().resolve("tmp.x7"));
    assertThat(cli.printed(cli.line("bake --dry-run -e u -o @/tmp.x7")))
        .containsExactly("tmp.x7/noise.png");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          value: u;                           ;               png;  8;     false
          value: u;                           --format exr;   exr;  float; false
          value: '#fff';                      -o a.exr;       exr;  half;  false
          value: u;                           --format raw;   raw;  16;    false
          value: u;                           -o a.r32;       raw;  float; false
          value: u, depth: 8;                 --format raw;   raw;  8;     false
          value: u, depth: 16;                --format ktx2;  ktx2; 16;    false
          value: '#fff', depth: 16;           --format exr;   exr;  float; false
          value: u, format: exr;              --format dds;   dds;  float; false
          value: u, format: raw;              --format png;   png;  16;    false
          value: u, format: exr;              --format png;   png;  16;    true
          value: u, format: exr;              -o a.r16;       raw;  16;    false
          value: u, format: exr;   --format png --depth 8;    png;  8;     false
          value: u, file: a.exr;              ;               exr;  float; false
          """)
  void neverLowersTheDepthWithoutSayingSo(
      String output, String options, String format, String depth, boolean warns) {
    cli.write("d.yaml", "outputs: {a: {" + output + "}}");
    Result result = cli.line("bake @/d.yaml --dry-run --json " + (options == null ? "" : options));
    assertThat(result.succeeded().out())
        .contains("\"format\":\"" + format + "\",\"depth\":\"" + depth + "\"");
    assertThat(result.err().contains("warning: a is written at depth")).isEqualTo(warns);
  }

  @ParameterizedTest
  @CsvSource({"64, 128, 128", "48, 128, 96", "128, 256, 128", "7, 48, 48", "2, 32, 16"})
  void choosesANearlySquareAtlas(int frames, int width, int height) {
    assertThat(cli.line("bake @/one.yaml --dry-run --json --atlas auto --frames " + frames).out())
        .contains("\"width\":" + width + ",\"height\":" + height + ",");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          -e u --seed 1..2 -o @/a.png;                put {seed} in the pattern
          -e u --frames 2 -o @/a.png;                 put {frame:04} in the pattern
          @/m.yaml -o @/a.png;                        put {output} in the pattern
          @/m.yaml --only a --sweep k=1,2 -o @/a.png; put {k} in the pattern
          -e u --seed 1..3,2;                         given twice
          -e u --seed 1..20000 -o @/{seed}/../a.png;  two results
          -e u --seed 1,11 --frames 12 -o @/{seed}{frame}.png; 110.png
          @/one.yaml @/other/one.yaml;                two recipes are called one
          -e u --seed 1,2 -o -;                       standard output takes one file
          @/one.yaml -o @/one.yaml --format png;      two purposes
          @/one.yaml --depfile @/one.yaml;            a recipe
          -e u -o @/a.png --lock @/a.png;             an image
          -e u -o @/a.jpg;                            names no format
          -e u -o @/a.png --format exr;               contradicts
          -e u -o @/a.r16 --depth 8;                  means depth 16
          -e u -o @/{sead}.png;                       did you mean 'seed'?
          -e u -o @/{seed.png;                        no partner
          -e u --depth half;                          has no depth half
          -e u --mips;                                has no mips
          -e u --frames 5 --atlas 2x2;                4 cells for 5 images
          -e u --frames 4 --atlas 2x2 --format apng;  holds its frames itself
          -e u --frames 200 --atlas 200x1;            limit of 131072
          -e u --size 131073;                         limit of 131072
          -e u --seed 0..10000000;                    10 million files
          -e u --seed 1..5000 --frames 5000;          10 million files
          -e u --grid 131072x131072 --frames 10000000 --seed 1..10000000; 10 million files
          -e u*a*b --sweep a=0..1:9999 --sweep b=0..1:9999; 10 million files
          -e u --seed 5..1;                           write 1..5
          -e u --seed 1-5;                            written 1..5
          -e u --seed ../x;                           two whole numbers
          -e u --seed a/b;                            a seed is
          -e u --shard 0/4;                           1 or more
          -e u --shard 5/4;                           from 1 to 4
          -e u --region 1000,0,25,1;                  outside the 1024x1024 image
          -e u --projection cube --grid 2x2;          only the plane
          -e u --levels stretch --origin 1,0;         lone origin
          -e u --set n=1;                             does not use 'n'
          @/m.yaml --set kk=1;                        did you mean 'k'?
          @/m.yaml --set k=#fff;                      k is a scalar
          @/m.yaml --set tint=0.5;                    tint is a colour
          @/m.yaml --set drift=1,2,3;                 drift is a vec2
          @/m.yaml --sweep k=1,2,[1,2];               k is a scalar
          @/m.yaml --sweep k=0..1;                    say how many
          @/m.yaml --sweep k=1,2 --sweep k=3;         swept twice
          @/m.yaml --only c;                          the choices are a, b
          -e perlin(n) --sweep n=4,8,1e9;             limit
          -e scale(gabor(1e308),2);                   limit
          @/m.yaml -e u;                              not both
          -e u --sed 1;                               did you mean '--seed'?
          -e u -o - --json;                           standard output is the file
          -e u -o - --incremental;                    about files
          -e u -o /dev/null --lock @/lock;            about files
          -e u --watch;                               a recipe in a file
          -e u --sheet @/a.txt;                       end
          -e texture_noise(4,filter=hardware) --lock @/lock; filter=hardware
          --seed 1;                                   name a recipe
          """)
  void refusesBeforeWritingAnything(String arguments, String advice) {
    Result result = cli.line("bake -o @/out/ " + arguments).exited(2);
    assertThat(result.err()).contains(advice).doesNotContain("\tat ");
    assertThat(result.out()).isEmpty();
    assertThat(cli.files()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../a.png",
        "x/../../a.png",
        "/a.png",
        "..",
        "x/..",
        "..\\a.png",
        "C:a.png",
        "C:/a.png",
        "~/a.png",
        "x/"
      })
  void keepsARecipesFilesInsideTheOutputFolder(String file) {
    cli.write("r.yaml", "outputs: {a: {value: u, file: '" + file + "'}}");
    assertThat(cli.line("bake @/r.yaml -o @/in/side/ --dry-run").exited(2).err())
        .contains("r.yaml:1:32: ", "inside the output folder");
  }

  @Test
  void letsNoParamOrNameLeadOutOfTheFolder() {
    cli.write("r.yaml", "params: {k: 1 / 2}\noutputs: {a: {value: u * k, file: '.{k}/.{seed}'}}");
    assertThat(cli.printed(cli.line("bake @/r.yaml -o @/out --dry-run")))
        .containsExactly("out/.1over2/.0.png");
    cli.write("r.yaml", "params: {k: ../..}\noutputs: {a: {value: u, file: '{k}/a.png'}}");
    cli.line("bake @/r.yaml --dry-run").exited(2);
    cli.write("...yaml", "outputs: {a: {value: u, file: '{recipe}/a.png'}}");
    assertThat(cli.line("bake @/...yaml --dry-run").exited(2).err()).contains("give it a name");
  }

  @Test
  void refusesKeysThatMeanNothingForAType() {
    cli.write("r.yaml", "outputs: {a: {value: '#fff', levels: stretch}}");
    assertThat(cli.line("check @/r.yaml").exited(2).err())
        .contains("r.yaml:1:38: levels is for scalars");
    cli.write("r.yaml", "outputs: {a: {value: u, green: up}}");
    assertThat(cli.line("check @/r.yaml").exited(2).err()).contains("green is for directions");
    assertThat(cli.line("explain @/m.yaml --levels stretch").succeeded().out())
        .contains("m_a.png (png at depth 8, levels stretch)", "m_b.png (png at depth 8)");
  }

  @Test
  void dealsEqualShardsThatMakeUpTheWhole() {
    String all = "bake --dry-run @/m.yaml @/film.yaml @/one.yaml --only a --seed 1..7 --frames 3";
    List<String> together = new ArrayList<>();
    for (int shard = 1; shard <= 4; shard++) {
      List<String> part = cli.printed(cli.line(all + " --shard " + shard + "/4"));
      assertThat(part).hasSizeBetween(12, 13);
      together.addAll(part);
    }
    assertThat(together).containsExactlyInAnyOrderElementsOf(cli.printed(cli.line(all)));
  }
}
