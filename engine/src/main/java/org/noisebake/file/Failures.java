package org.noisebake.file;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.noisebake.error.FileException;

/** The operating system's complaints, put as what happened and what to do. */
public final class Failures {
  private Failures() {}

  /** The failure to write {@code what}: a path, or words such as "the output stream". */
  public static FileException writing(Object what, IOException cause) {
    String reason = reason(cause);
    return new FileException("cannot write " + what + ": " + reason + advice(reason), cause);
  }

  /** The failure to read {@code what}. */
  public static FileException reading(Object what, IOException cause) {
    return new FileException("cannot read " + what + ": " + reason(cause), cause);
  }

  private static String reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "Permission denied";
    } else if (cause instanceof NoSuchFileException) {
      return "No such file or directory";
    } else if (cause instanceof FileAlreadyExistsException taken) {
      return taken.getFile() + " is not a folder";
    } else if (cause instanceof EOFException) {
      return "the file is cut short";
    }
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    return reason == null ? cause.getClass().getSimpleName() : reason;
  }

  private static String advice(String reason) {
    return switch (reason) {
      case "No space left on device", "Disk quota exceeded" ->
          "; free some space, or write to another disk";
      case "Permission denied", "Operation not permitted", "Read-only file system" ->
          "; choose a folder that you may write to";
      case InUseRetries.IN_USE -> "; close it there, or check that you may write to it";
      case "Broken pipe" -> "; the program that was reading it stopped early";
      case "File name too long" -> "; choose a shorter name";
      case "File too large" -> "; raise `ulimit -f`, or use a file system that takes larger files";
      case "Too many open files" -> "; raise `ulimit -n`";
      default -> "; check the path, or choose another";
    };
  }
}
