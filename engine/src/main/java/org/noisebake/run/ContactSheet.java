package org.noisebake.run;

import static org.noisebake.file.Markup.escape;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import org.noisebake.error.InputException;
import org.noisebake.file.Resources;
import org.noisebake.file.TextFile;
import org.noisebake.image.Shape;
import org.noisebake.plan.FileLayout;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;
import org.noisebake.plan.PlannedFile;
import org.noisebake.plan.RecipePlan;
import org.noisebake.render.Subresource;
import org.noisebake.syntax.Values;

/** One self-contained page of labelled thumbnails, each with the command that remakes it. */
final class ContactSheet implements AutoCloseable {
  private static final int MOST_THUMBNAILS = 10_000;

  private final TextFile page;
  private final OrderedResults conveyor;
  private final Thumbnails thumbnails;
  private long count;

  ContactSheet(Path path, Engine studio) {
    if (!path.toString().toLowerCase(Locale.ROOT).matches(".*\\.html?")) {
      throw new InputException("a sheet is a web page, so end " + path + " with .html");
    }
    conveyor = new OrderedResults(studio);
    thumbnails = new Thumbnails(studio);
    page = new TextFile(path);
    page.append(Resources.text(ContactSheet.class, "sheet.html"));
  }

  void requireRoom(Plan plan) {
    if (count + plan.filesInShard() > MOST_THUMBNAILS) {
      throw new InputException(
          "this is more than the limit of " + MOST_THUMBNAILS + " thumbnails on a sheet");
    }
  }

  void add(Plan plan) {
    plan.forEach(
        job -> {
          for (PlannedFile target : job.files()) {
            count++;
            conveyor.add(thumbnails.render(job, target), png -> append(job, target, png));
          }
        });
  }

  void commit() {
    conveyor.drain();
    page.append("</main>\n</body>\n</html>\n");
    page.commit();
  }

  @Override
  public void close() {
    page.close();
  }

  private void append(Job job, PlannedFile target, byte[] png) {

    String label = escape(label(job, target));
    Shape shape = job.shape(target);
    String size =
        shape.width() + "x" + shape.height() + (shape.slices() > 1 ? "x" + shape.slices() : "");
    page.append("<figure><div><img alt=\"" + label + "\" src=\"data:image/png;base64,");
    page.append(Base64.getEncoder().encodeToString(png));
    page.append("\"></div>\n<figcaption><b>" + label + "</b>\n<small>" + size + " ");
    page.append(Values.name(target.spec().format()) + ", " + job.type(target) + "</small>\n");
    page.append(
        "<code>" + escape(RemakeCommand.command(job, target)) + "</code></figcaption></figure>\n");
  }

  private static String label(Job job, PlannedFile target) {
    List<String> words = new ArrayList<>();
    if (!job.variant().draft().isExpression()) {
      words.add(job.recipe() + " " + target.spec().output());
    }
    words.add("seed " + job.seed().label());
    job.params().forEach((name, value) -> words.add(name + "=" + value));
    Subresource part = target.part();
    FileLayout layout = target.set().layout();
    if (job.variant().overrides().grid() != null) {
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
