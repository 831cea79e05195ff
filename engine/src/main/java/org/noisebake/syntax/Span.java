package org.noisebake.syntax;

import org.noisebake.error.InputException;

/** A stretch of a recipe or of an argument. */
public interface Span {
  /** An error here: file, line, column and message, then the line itself with carets under it. */
  InputException error(String message);
}
