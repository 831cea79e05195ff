package org.noisebake.compare;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.PngWriter;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.List;
import org.noisebake.compare.ErrorTally.Worst;
import org.noisebake.image.Shape;
import org.noisebake.image.Strip;
import org.noisebake.image.read.ImageReader;

/**
 * Small views of the picture that holds a difference's largest error: the whole of it, and the
 * texels around that error.
 */
public final class DifferencePictures implements RowWalker.RowVisitor {
  private static final int WHOLE_SIDE = 384;
  private static final int DETAIL_SIDE = 32;
  private static final int RGBA = 4;

  /** The heat map's colours, from the least error to the largest. No error at all is black. */
  private static final int[][] HEAT = {{110, 50, 220}, {240, 70, 70}, {255, 240, 110}};

  private final Worst worst;
  private final int channels;
  private final List<View> views;

  private DifferencePictures(Worst worst, int channels) {
    this.worst = worst;
    this.channels = channels;
    Shape shape = worst.box().picture.shape().level(worst.box().picture.level());
    int step = (Math.max(shape.width(), shape.height()) + WHOLE_SIDE - 1) / WHOLE_SIDE;
    View whole = new View(0, 0, shape.width(), shape.height(), step);
    int width = Math.min(DETAIL_SIDE, shape.width());
    int height = Math.min(DETAIL_SIDE, shape.height());
    int left = Math.max(0, Math.min(worst.x() - width / 2, shape.width() - width));
    int top = Math.max(0, Math.min(worst.y() - height / 2, shape.height() - height));
    boolean small = width == shape.width() && height == shape.height();
    views = small ? List.of(whole) : List.of(whole, new View(left, top, width, height, 1));
  }

  /** Three pictures of one rectangle, each a PNG in base 64. */
  public record Triple(String caption, String expected, String actual, String heat) {}

  /** Reads both images once more. */
  static List<Triple> of(ImageReader expected, ImageReader actual, Worst worst) {
    List<String> channels = ChannelMap.forViewing(ChannelMap.common(expected, actual));
    DifferencePictures pictures = new DifferencePictures(worst, channels.size());
    RowWalker.walk(expected, actual, channels, pictures, true);
    return pictures.views.stream().map(View::triple).toList();
  }

  @Override
  public boolean wants(Strip strip, boolean equal) {
    return worst.box().covers(strip);
  }

  @Override
  public void visit(Strip strip, int y, double[] expected, double[] actual) {
    for (View view : views) {
      view.add(y, expected, actual);
    }
  }

  /** A rectangle shrunk by {@code step}: samples are averaged, and errors keep their largest. */
  private final class View {
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final int step;
    private final int columns;
    private final float[] expected;
    private final float[] actual;
    private final double[] errors;

    View(int left, int top, int width, int height, int step) {
      this.left = left;
      this.top = top;
      this.width = width;
      this.height = height;
      this.step = step;
      columns = (width + step - 1) / step;
      errors = new double[columns * ((height + step - 1) / step)];
      expected = new float[RGBA * errors.length];
      actual = new float[expected.length];
    }

    void add(int imageY, double[] expectedRow, double[] actualRow) {
      int y = imageY - top;
      for (int x = 0; x < width && y >= 0 && y < height; x++) {
        int cell = y / step * columns + x / step;
        int area = Math.min(step, width - x + x % step) * Math.min(step, height - y + y % step);
        for (int channel = 0; channel < channels; channel++) {
          int i = (left + x) * channels + channel;
          errors[cell] = Math.max(errors[cell], RowWalker.error(expectedRow[i], actualRow[i]));
          if (channel < RGBA) {
            expected[RGBA * cell + channel] += (float) (expectedRow[i] / area);
            actual[RGBA * cell + channel] += (float) (actualRow[i] / area);
          }
        }
      }
    }

    Triple triple() {
      float low = 0;
      float high = 1;
      for (int i = 0; i < expected.length; i++) {
        if (i % RGBA < 3 && Float.isFinite(expected[i] + actual[i])) {
          low = Math.min(low, Math.min(expected[i], actual[i]));
          high = Math.max(high, Math.max(expected[i], actual[i]));
        }
      }
      String caption =
          ("x=" + left + ".." + (left + width - 1) + ", y=" + top + ".." + (top + height - 1))
              + Description.picture(worst.box().picture)
              + (step > 1 ? ", at 1/" + step + " size" : "")
              + (high - low > 1.01f
                  ? ", black to white is "
                      + Description.number(low, 3)
                      + " to "
                      + Description.number(high, 3)
                  : "");
      return new Triple(
          caption, png(bytes(expected, low, high)), png(bytes(actual, low, high)), png(heat()));
    }

    private int[] heat() {
      double largest = RowWalker.error(worst.expected(), worst.actual());
      int[] rgba = new int[expected.length];
      for (int cell = 0; cell < errors.length; cell++) {
        double error = spread(cell);
        double place = error >= largest ? 2 : 2 * error / largest;
        int stop = Math.min(1, (int) place);
        for (int channel = 0; channel < 3 && error > 0; channel++) {
          int from = HEAT[stop][channel];
          int to = HEAT[stop + 1][channel];
          rgba[RGBA * cell + channel] = (int) (from + (to - from) * (place - stop));
        }
        rgba[RGBA * cell + 3] = 255;
      }
      return rgba;
    }

    /** In a large view an error also colours the cells around it, or a lone one would not show. */
    private double spread(int cell) {
      int rows = errors.length / columns;
      int reach = Math.max(columns, rows) > WHOLE_SIDE / 3 ? 1 : 0;
      double error = 0;
      for (int y = cell / columns - reach; y <= cell / columns + reach; y++) {
        for (int x = cell % columns - reach; x <= cell % columns + reach; x++) {
          if (x >= 0 && x < columns && y >= 0 && y < rows) {
            error = Math.max(error, errors[y * columns + x]);
          }
        }
      }
      return error;
    }

    private String png(int[] rgba) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      PngWriter writer =
          new PngWriter(bytes, new ImageInfo(columns, errors.length / columns, 8, true));
      int[] row = new int[RGBA * columns];
      for (int start = 0; start < rgba.length; start += row.length) {
        System.arraycopy(rgba, start, row, 0, row.length);
        writer.writeRowInt(row);
      }
      writer.end();
      return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
  }

  private static int[] bytes(float[] values, float low, float high) {
    int[] rgba = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      float unit = i % RGBA == 3 ? values[i] : (values[i] - low) / (high - low);
      rgba[i] = Math.round(255 * Math.max(0, Math.min(1, unit)));
    }
    return rgba;
  }
}
