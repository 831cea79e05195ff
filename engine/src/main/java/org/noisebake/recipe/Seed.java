package org.noisebake.recipe;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.noisebake.syntax.Names;
import org.noisebake.syntax.Spelling;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/**
 * A seed's 64 bits, and how file names show it.
 *
 * @param label a word as typed, or a number in decimal
 */
public record Seed(long bits, String label) {
  public static Seed of(long number) {
    return new Seed(number, Long.toString(number));
  }

  /** A number from -2^63 to 2^64 - 1. */
  public static Seed of(BigInteger number) {
    return new Seed(number.longValue(), number.toString());
  }

  /** A whole number, in decimal or after {@code 0x}, or a word. */
  public static Seed parse(Text text) {
    BigInteger number = number(text);
    if (number != null) {
      return of(number);
    }
    String word = text.value().strip();
    if (!Names.isWord(word)) {
      throw text.error(
          "a seed is a whole number, or a word of letters, digits, '_' and '-'"
              + Spelling.oddCharacter(word));
    }
    // FNV-1a. The bits of a word are part of the language's version.
    long bits = 0xcbf29ce484222325L;
    for (byte b : word.getBytes(StandardCharsets.UTF_8)) {
      bits = (bits ^ (b & 0xff)) * 0x100000001b3L;
    }
    return new Seed(bits, word);
  }

  /** The seed's number, or null if it is not written as one. */
  public static @Nullable BigInteger number(Text text) {
    String typed = Values.withoutPoint(text.value().strip());
    boolean hex = typed.startsWith("0x") || typed.startsWith("0X");
    int start = hex ? 2 : typed.startsWith("-") || typed.startsWith("+") ? 1 : 0;
    for (int i = start; i < typed.length(); i++) {
      char c = typed.charAt(i);
      if (hex ? !HexFormat.isHexDigit(c) : c < '0' || c > '9') {
        return null;
      }
    }
    if (start == typed.length()) {
      return null;
    }
    if (typed.length() <= 64) {
      BigInteger number = hex ? new BigInteger(typed.substring(2), 16) : new BigInteger(typed);
      if (number.bitLength() <= (number.signum() < 0 ? 63 : 64)) {
        return number;
      }
    }
    throw text.error("this seed does not fit in 64 bits");
  }
}
