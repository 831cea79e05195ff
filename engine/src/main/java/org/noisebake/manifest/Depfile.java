package org.noisebake.manifest;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Extras.BuildTool;
import org.noisebake.error.InputException;
import org.noisebake.file.TextFile;
import org.noisebake.plan.Job;
import org.noisebake.plan.Plan;

/**
 * Tells Make or Ninja what each file was made from. Each input also gets an empty rule, so that
 * Make does not stop when a recipe has been deleted.
 */
final class Depfile implements AutoCloseable {
  /** No escape hides these from Make. */
  private static final String NOT_FOR_MAKE = ";=|\\";

  private static final String WILDCARDS = "[*?";

  /** Make needs a backslash before these, which Ninja would take for part of the name. */
  private static final String ESCAPED_FOR_MAKE = WILDCARDS + "%";

  /** Ninja ends a name at any of these. */
  private static final String NOT_FOR_NINJA = ";|\\\"'&*?<>^`";

  private final TextFile file;
  private final @Nullable BuildTool reader;
  private final @Nullable Path batch;
  private final Set<String> inputs = new LinkedHashSet<>();

  /** {@code reader} is null for a depfile that both programs can read. */
  Depfile(Path path, @Nullable BuildTool reader, @Nullable Path batch) {
    this.file = TextFile.of(path);
    this.reader = reader;
    this.batch = batch;
    if (batch != null) {
      requireExpressible(batch);
    }
  }

  /** Refuses a plan with a path that the reader would take for something else. */
  void requireExpressible(Plan plan) {
    for (Path input : plan.inputs()) {
      requireExpressible(input);
    }
    plan.forEachFile(planned -> requireExpressible(planned.path()));
  }

  void add(Job job, Path target) {
    file.append(escape(target, true) + ":");
    for (Path input : job.variant().inputs()) {
      addInput(input);
    }
    if (batch != null) {
      addInput(batch);
    }
    file.append("\n");
  }

  void commit() {
    for (String input : inputs) {
      file.append(input + ":\n");
    }
    file.commit();
  }

  @Override
  public void close() {
    file.close();
  }

  private void addInput(Path path) {
    inputs.add(escape(path, true));
    file.append(" " + escape(path, false));
  }

  void requireExpressible(Path path) {
    String name = name(path);
    // Make takes a leading tilde for a home folder, and "a(b)" for a member of an archive.
    // It also loses the escape of a percent sign when it undoes that of a wildcard.
    boolean make =
        lacks(name, NOT_FOR_MAKE)
            && (lacks(name, "%") || lacks(name, WILDCARDS))
            && !name.startsWith("~")
            && !name.endsWith(")");
    boolean ninja = lacks(name, NOT_FOR_NINJA) && !name.endsWith(":");
    boolean both = make && ninja && lacks(name, ESCAPED_FOR_MAKE);
    if (reader == null ? both : reader == BuildTool.MAKE ? make : ninja) {
      return;
    }
    String tools = make && ninja ? "make or ninja" : make ? "make" : "ninja";
    String readers =
        reader == null ? "both Make and Ninja" : reader == BuildTool.MAKE ? "Make" : "Ninja";
    throw new InputException(
        "a depfile cannot name "
            + path
            + " in a way that "
            + readers
            + " would read; rename it"
            + (reader == null && (make || ninja) ? ", or say --depfile-for " + tools : ""));
  }

  private static boolean lacks(String name, String characters) {
    for (int i = 0; i < name.length(); i++) {
      if (Character.isISOControl(name.charAt(i)) || characters.indexOf(name.charAt(i)) >= 0) {
        return false;
      }
    }
    return true;
  }

  private static String name(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  private String escape(Path path, boolean target) {
    String name = name(path);
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean drive = c == ':' && i == 1 && path.isAbsolute();
      // A percent sign makes a pattern only in a target.
      boolean forMake =
          reader == BuildTool.MAKE && ESCAPED_FOR_MAKE.indexOf(c) >= 0 && (c != '%' || target);
      if ((" #:".indexOf(c) >= 0 && !drive) || forMake) {
        escaped.append('\\');
      } else if (c == '$') {
        escaped.append('$');
      }
      escaped.append(c);
    }
    return escaped.toString();
  }
}
