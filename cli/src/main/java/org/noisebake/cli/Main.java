package org.noisebake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.noisebake.FrontEnd;
import org.noisebake.error.DeviceException;
import org.noisebake.error.FileException;
import org.noisebake.error.InputException;
import org.noisebake.error.NoisebakeException;

/** The entry point: picks the command, and turns its failure into a message and an exit code. */
public final class Main {
  /** A fault of the program's own, as in sysexits.h. */
  private static final int INTERNAL_ERROR = 70;

  private Main() {}

  public static void main(String[] arguments) {
    // picocli finds the converters that these name by reflection, and none of them is used.
    System.setProperty("picocli.converters.excludes", "java.*");
    System.setProperty("picocli.disable.closures", "true");

    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), false, UTF_8);
    int code = run(arguments, System.in, new FileOutputStream(FileDescriptor.out), err);
    if (!isStopping()) {
      System.exit(code);
    }
  }

  /** Runs a command line in this process, and returns its exit code. */
  public static int run(String[] arguments, InputStream in, OutputStream out, PrintStream err) {
    Console console = new Console(in, out, err);
    List<String> words = new ArrayList<>(Arrays.asList(arguments));
    boolean debug = words.contains("--debug");
    try {
      try {
        return dispatch(words, console);
      } finally {
        console.wipe();
        console.flush();
      }
    } catch (RuntimeException | Error failure) {
      // After a signal, whatever fails only follows from it.
      if (!isStopping()) {
        console.note(message(failure));
        if (debug) {
          failure.printStackTrace(err);
        }
      }
      return exitCode(failure);
    }
  }

  public static int exitCode(Throwable failure) {
    if (failure instanceof InputException) {
      return 2;
    } else if (failure instanceof DeviceException) {
      return 3;
    }
    return failure instanceof FileException ? 4 : INTERNAL_ERROR;
  }

  /** Whether the JVM has been told to stop, after which it lets no hook be changed. */
  private static boolean isStopping() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException stopping) {
      return true;
    }
  }

  /** What to tell the user about a failure. */
  public static String message(Throwable failure) {
    if (failure instanceof NoisebakeException) {
      return String.valueOf(failure.getMessage());
    }
    return failure instanceof OutOfMemoryError
        ? "out of memory; give the JVM more, as with NOISEBAKE_JAVA_OPTS=-Xmx2g"
        : "internal error: "
            + failure
            + "\nThis is a fault in noisebake. Report it with what --debug prints.";
  }

  private static int dispatch(List<String> words, Console console) {
    if (!words.isEmpty() && words.get(0).equals("--debug")) {
      words.remove(0);
    }
    if (words.isEmpty()) {
      throw new InputException(Overview.text().stripTrailing());
    }
    String first = words.remove(0);
    if (first.equals("--version") || first.equals("-V")) {
      console.println("noisebake " + FrontEnd.version());
      return 0;
    }
    if (first.equals("--help") || first.equals("-h") || first.equals("help")) {
      if (words.isEmpty() || words.get(0).startsWith("-")) {
        console.print(Overview.text());
        return 0;
      }
      return Invocation.run(CommandTable.named(words.get(0)), List.of("--help"), console);
    }
    return Invocation.run(CommandTable.named(first), words, console);
  }
}
