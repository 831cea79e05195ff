package org.noisebake.request;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.noisebake.bake.Option;
import org.noisebake.recipe.CanvasKeys;
import org.noisebake.recipe.OutputKeys;
import org.noisebake.render.Region;
import org.noisebake.syntax.Grid;
import org.noisebake.syntax.Limits;
import org.noisebake.syntax.Setting;
import org.noisebake.syntax.Text;
import org.noisebake.syntax.Values;

/**
 * A request's options, read but not yet held against any recipe.
 *
 * @param only empty for all outputs
 * @param assignments by param, in the order given
 */
public record ResolvedOptions(
    LocatedRequest request,
    CanvasKeys canvas,
    OutputKeys output,
    OutputPath placement,
    @Nullable SeedList seeds,
    Map<String, Assignment> assignments,
    List<Text> only,
    @Nullable Double time,
    @Nullable Setting<Region> region,
    @Nullable Setting<Grid> grid) {

  public static final String TOO_MANY = "more than the limit of 10 million files a run";

  public static ResolvedOptions of(LocatedRequest request) {
    Map<String, Text> keys = new HashMap<>();
    for (Option option : Option.values()) {
      Text value = request.one(option);
      if (value != null) {
        keys.put(option.key(), value);
      }
    }
    List<Text> only = new ArrayList<>();
    for (Text names : request.all(Option.ONLY)) {
      only.addAll(Values.split(names, ","));
    }
    Text time = request.one(Option.TIME);
    Text region = request.one(Option.REGION);
    Text grid = request.one(Option.GRID);
    return new ResolvedOptions(
        request,
        CanvasKeys.read(keys),
        OutputKeys.read(keys),
        OutputPath.of(request.one(Option.OUTPUT)),
        request.has(Option.SEED) ? SeedList.parse(request.all(Option.SEED)) : null,
        assignments(request),
        only,
        time == null ? null : Values.number("time", time),
        region == null ? null : new Setting<>(region(region), region),
        grid == null ? null : new Setting<>(Values.grid("a grid", grid), grid));
  }

  public Grid tiles() {
    return Setting.or(grid, Grid.ONE);
  }

  public @Nullable Region crop() {
    return region == null ? null : region.value();
  }

  /** The options that change a canvas, as typed: equal text gives equal canvases. */
  public String canvasText() {
    StringBuilder text = new StringBuilder();
    for (Option option : Option.values()) {
      Text value = request.one(option);
      if (value != null && CanvasKeys.NAMES.contains(option.key())) {
        text.append(option.key()).append('\0').append(value.value()).append('\0');
      }
    }
    return text.toString();
  }

  private static Map<String, Assignment> assignments(LocatedRequest request) {
    Map<String, Assignment> assignments = new LinkedHashMap<>();
    for (Text text : request.all(Option.SET)) {
      Assignment set = Assignment.set(text);
      assignments.put(set.name().value(), set);
    }
    for (Text text : request.all(Option.SWEEP)) {
      Assignment sweep = Assignment.sweep(text);
      Assignment earlier = assignments.remove(sweep.name().value());
      if (earlier != null && earlier.swept()) {
        throw sweep.name().error("this param is swept twice; give all its values in one sweep");
      }
      assignments.put(sweep.name().value(), sweep);
    }
    return assignments;
  }

  private static Region region(Text text) {
    List<Text> parts = Values.split(text, ",");
    if (parts.size() != 4) {
      throw text.error("a region is X,Y,W,H, in texels from the top left");
    }
    return new Region(
        Values.whole("a region's x", parts.get(0), 0, Limits.SIDE),
        Values.whole("a region's y", parts.get(1), 0, Limits.SIDE),
        Values.whole("a region's width", parts.get(2), 1, Limits.SIDE),
        Values.whole("a region's height", parts.get(3), 1, Limits.SIDE));
  }
}
