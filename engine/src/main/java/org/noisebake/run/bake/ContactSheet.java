package org.noisebake.run.bake;

import static org.noisebake.file.Markup.escape;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.noisebake.error.InputException;
import org.noisebake.file.Resources;
import org.noisebake.file.TextFile;
import org.noisebake.image.Shape;
import org.noisebake.image.read.Images;
import org.noisebake.plan.FileLayout;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.plan.RecipePlan;
import org.noisebake.render.Subresource;
import org.noisebake.run.Engine;
import org.noisebake.run.JobRunner;
import org.noisebake.syntax.Values;

/** One self-contained page of labelled thumbnails, each with the command that remakes it. */
final class ContactSheet implements AutoCloseable {
  private static final int MOST_THUMBNAILS = 10_000;

  private final TextFile page;
  private final JobRunner runner;
  private final Thumbnail.Shrinker shrinker = new Thumbnail.Shrinker();
  private long count;

  ContactSheet(Path path, Engine engine) {
    if (!List.of("html", "htm").contains(Images.extension(path))) {
      throw new InputException("a sheet is a web page, so end " + path + " with .html");
    }
    runner = new JobRunner(engine);
    page = TextFile.of(path);
    page.append(Resources.text(ContactSheet.class, "sheet.html"));
  }

  void requireRoom(Plan plan) {
    if (count + plan.filesInShard() > MOST_THUMBNAILS) {
      throw new InputException(
          "this is more than the limit of " + MOST_THUMBNAILS + " thumbnails on a sheet");
    }
  }

  void add(Plan plan) {
    runner.queue(
        plan,
        (job, file) -> {
          count++;
          return new Thumbnail(job, file, shrinker, png -> append(job, file, png));
        },
        JobRunner::rethrow);
  }

  void commit() {
    runner.drain();
    page.append("</main>\n</body>\n</html>\n");
    page.commit();
  }

  @Override
  public void close() {
    page.close();
  }

  private void append(Job job, PlannedFile file, byte[] png) {

    String label = escape(label(job, file));
    Shape shape = job.shape(file);
    String size =
        shape.width() + "x" + shape.height() + (shape.slices() > 1 ? "x" + shape.slices() : "");
    page.append("<figure><div><img alt=\"" + label + "\" src=\"data:image/png;base64,");
    page.append(Base64.getEncoder().encodeToString(png));
    page.append("\"></div>\n<figcaption><b>" + label + "</b>\n<small>" + size + " ");
    page.append(Values.name(file.spec().format()) + ", " + job.type(file) + "</small>\n");
    page.append(
        "<code>" + escape(RemakeCommand.command(job, file)) + "</code></figcaption></figure>\n");
  }

  private static String label(Job job, PlannedFile file) {
    List<String> words = new ArrayList<>();
    if (!job.variant().loaded().isExpression()) {
      words.add(job.recipe() + " " + file.spec().output());
    }
    words.add("seed " + job.seed().label());
    job.params().forEach((name, value) -> words.add(name + "=" + value));
    Subresource part = file.part();
    FileLayout layout = file.outputFiles().layout();
    if (job.variant().options().grid() != null) {
      words.add("tile " + part.column() + "," + part.row());
    }
    if (layout.sliceFiles() > 1) {
      boolean volume = job.variant().recipe().canvas().volume();
      words.add(volume ? "slice " + part.slice() : "face " + RecipePlan.FACES.get(part.slice()));
    }
    if (layout.frameFiles() > 1) {
      words.add("frame " + part.frame());
    }
    return String.join(", ", words);
  }
}
