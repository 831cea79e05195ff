package org.noisebake.cli.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.noisebake.Pixels;
import org.noisebake.bake.Baked;
import org.noisebake.bake.Outline;
import org.noisebake.bake.Outline.OutputOutline;
import org.noisebake.bake.Outline.ParamOutline;
import org.noisebake.cli.Json;

/**
 * The answer to a render, which connection.js reads. Each message is two big-endian 32-bit lengths,
 * a JSON object with its {@code kind}, and any samples. A write fails once the page has hung up.
 */
final class PictureStream {
  private final OutputStream out;

  PictureStream(OutputStream out) {
    this.out = out;
  }

  /** The recipe as saved, before the page's settings. */
  void outline(Outline outline) {
    send(
        message("outline")
            .put("name", outline.name())
            .put("width", outline.width())
            .put("height", outline.height())
            .put("slices", outline.slices())
            .put("frames", outline.frames())
            .put("projection", outline.projection())
            .raw("seamless", outline.seamless())
            .put("seed", outline.seed())
            .raw("params", list(outline.params(), PictureStream::describe))
            .raw("fields", list(outline.fields(), Json::quote))
            .raw("outputs", list(outline.outputs(), PictureStream::describe)));
  }

  /** Starts a picture, whose rows follow. */
  void begin(PictureSize size, boolean full, String command) {
    send(
        message("begin")
            .raw("full", full)
            .put("width", size.width())
            .put("height", size.height())
            .put("layers", size.layers())
            .put("frames", size.frames())
            .put("command", command));
  }

  /** Rows of one image, from {@code top} down, exactly as a file would hold them. */
  void rows(Baked file, Pixels pixels, int top) {
    send(
        message("rows")
            .put("output", file.output())
            .put("type", file.type())
            .put("depth", pixels.shape().depth().toString())
            .put("channels", pixels.shape().channels())
            .put("frame", Objects.requireNonNullElse(file.frame(), 0))
            .put("layer", Objects.requireNonNullElse(file.slice(), 0))
            .put("top", top),
        pixels.samples());
  }

  void end(List<String> warnings) {
    send(message("end").raw("warnings", list(warnings, Json::quote)));
  }

  void error(String text) {
    send(message("error").put("text", text));
  }

  private static Json message(String kind) {
    return new Json().put("kind", kind);
  }

  private static Json describe(ParamOutline param) {
    Json json = new Json().put("name", param.name()).put("value", param.value());
    return param.isFile()
        ? json.raw("files", list(PageSettings.choices(param), Json::quote))
        : json;
  }

  private static Json describe(OutputOutline output) {
    return new Json()
        .put("name", output.name())
        .put("type", output.type())
        .raw("greenUp", output.greenUp())
        .raw("signed", output.signed());
  }

  private static <T> String list(List<T> items, Function<T, Object> json) {
    return items.stream()
        .map(json)
        .map(Object::toString)
        .collect(Collectors.joining(",", "[", "]"));
  }

  private void send(Json message) {
    send(message, ByteBuffer.allocate(0));
  }

  private void send(Json message, ByteBuffer samples) {
    byte[] text = message.toString().getBytes(UTF_8);
    ByteBuffer head = ByteBuffer.allocate(2 * Integer.BYTES + text.length);
    head.putInt(text.length).putInt(samples.remaining()).put(text);
    try {
      out.write(head.array());
      Channels.newChannel(out).write(samples);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
