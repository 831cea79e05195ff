package org.noisebake.cli.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Option;
import org.noisebake.bake.Outline;
import org.noisebake.bake.Outline.ParamOutline;
import org.noisebake.bake.Request;
import org.noisebake.error.InputException;

/**
 * What a page's controls say.
 *
 * @param page tells this page's renders from those of another tab
 * @param seed null for the recipe's
 * @param field the field to show; null for the outputs
 * @param params the values that were changed
 */
record PageSettings(
    String page, @Nullable String seed, @Nullable String field, Map<String, String> params) {
  private static final String PARAM = "set.";
  private static final Pattern QUOTED_COLOUR = Pattern.compile("([\"'])#\\p{XDigit}+\\1");
  private static final Pattern IMAGE =
      Pattern.compile("(?i).+\\.(png|jpe?g|exr|hdr|tga|bmp|ktx2|dds)");

  /** Reads a form: {@code page=...&seed=...&field=...&set.NAME=...}. */
  static PageSettings parse(@Nullable String form) {
    Map<String, String> values = new HashMap<>();
    Map<String, String> params = new HashMap<>();
    for (String pair : form == null ? new String[0] : form.split("&", -1)) {
      String[] halves = pair.split("=", 2);
      String key = URLDecoder.decode(halves[0], UTF_8);
      String value = halves.length == 2 ? URLDecoder.decode(halves[1], UTF_8) : "";
      if (key.startsWith(PARAM)) {
        params.put(key.substring(PARAM.length()), value);
      } else {
        values.put(key, value);
      }
    }
    return new PageSettings(
        values.getOrDefault("page", ""), values.get("seed"), values.get("field"), params);
  }

  /** The request with these settings. A param that the recipe no longer has is left out. */
  Request apply(Request recipe, Outline outline) {
    Request request = seed == null ? recipe : recipe.without(Option.SEED).with(Option.SEED, seed);
    requireOneSeed(request);
    for (ParamOutline param : outline.params()) {
      String value = params.get(param.name());
      if (value == null) {
        continue;
      }
      // The page never names a path of its own, which would let it read any image on the machine.
      if (param.isFile() && !choices(param).contains(value)) {
        throw new InputException(param.name() + " must be an image beside " + param.value());
      } else if (!param.isFile() && hasPath(value)) {
        throw new InputException(param.name() + " is a constant, and the page cannot name a file");
      }
      request = request.set(param.name(), value);
    }
    return request;
  }

  /** The files that a page may choose for a param: its own, and the images in the same folder. */
  static List<String> choices(ParamOutline param) {
    Path own = Path.of(param.value());
    TreeSet<String> choices = new TreeSet<>(List.of(param.value()));
    File[] siblings = own.toAbsolutePath().resolveSibling("").toFile().listFiles();
    for (File sibling : siblings == null ? new File[0] : siblings) {
      if (IMAGE.matcher(sibling.getName()).matches() && sibling.isFile()) {
        choices.add(own.resolveSibling(sibling.getName()).toString());
      }
    }
    return new ArrayList<>(choices);
  }

  /** In an expression, whatever is in quotes and is no colour is a path. */
  private static boolean hasPath(String value) {
    String rest = QUOTED_COLOUR.matcher(value).replaceAll("");
    return rest.contains("\"") || rest.contains("'");
  }

  static void requireOneSeed(Request request) {
    List<Object> seeds = request.values(Option.SEED);
    String typed = seeds.isEmpty() ? "" : seeds.get(0).toString();
    if (seeds.size() > 1 || typed.contains(",") || typed.contains("..")) {
      throw new InputException("a preview shows one seed; for many, use bake --sheet");
    }
  }
}
