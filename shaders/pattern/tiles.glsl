// Pavings: the tile that a position lies in, and its features.
//   x, y  the lattice's axes. Where they wrap, their periods are multiples of the layout's.
//   cell  a cell's width and height in image widths, and a number that each layout describes
// All but the hash comes from the offsets within a cell and from whole numbers of cells, so a
// position and the same one a period on give the same bits.
#include "noise/reseed.glsl"

struct Tile {
  vec2 first;    // the cell that stands for the tile: a whole number on each axis, not yet wrapped
  vec2 middle;   // from the corner of that cell to the tile's centre, in cells
  vec2 uv;
  float border;  // in image widths
};

vec2 cellOf(Axis x, Axis y) { return floor(vec2(x.at, y.at)); }

// A rectangle of `size` cells that starts at `first`, for a position `within` cells into it. If it
// is `upright`, its uv is turned a quarter clockwise, so that u runs down its long side.
Tile rectangle(vec2 first, vec2 size, vec2 within, bool upright, vec4 cell) {
  vec2 uv = vec2(exactDivide(tame(within.x), size.x), exactDivide(tame(within.y), size.y));
  vec2 gaps = min(within, size - within);
  float border = min(tame(gaps.x) * cell.x, tame(gaps.y) * cell.y);
  return Tile(first, 0.5 * size, pick(bvec2(upright), vec2(uv.y, 1.0 - uv.x), uv), border);
}

// cell.z is 1 if the tiles are higher than they are wide, else 0.
Tile gridTile(Axis x, Axis y, vec4 cell) {
  return rectangle(cellOf(x, y), vec2(opaque(1.0)), vec2(x.offset, y.offset), cell.z > 0.0, cell);
}

// The same, with each odd row moved to the right by `shift` cells.
Tile brickTile(Axis x, Axis y, vec4 cell, float shift) {
  float moved = pick(y.odd == 1u, exactFract(shift), 0.0);
  float along = x.offset - moved;
  vec2 first = cellOf(x, y) + vec2(floor(along), 0.0);
  vec2 within = vec2(along - floor(along), y.offset);
  Tile tile = rectangle(first, vec2(opaque(1.0)), within, cell.z > 0.0, cell);
  tile.middle.x += moved;
  return tile;
}

// cell.z is the length of a plank. Along a row, that many cells of a lying plank take turns with
// that many that cross upright planks, and each row starts one cell further on than the last.
Tile herringboneTile(Axis x, Axis y, vec4 cell) {
  vec2 own = cellOf(x, y);
  float span = cell.z;
  float diagonal = exactMod(own.x - own.y, 2.0 * span);
  bool upright = diagonal >= span;
  vec2 back = pick(bvec2(upright), vec2(0.0, 2.0 * span - 1.0 - diagonal), vec2(diagonal, 0.0));
  vec2 size = pick(bvec2(upright), vec2(1.0, span), vec2(span, 1.0));
  return rectangle(own - back, size, back + vec2(x.offset, y.offset), upright, cell);
}

// How far below a hexagon's slanted sides a position is, in rows. `from` starts at its centre.
float belowSlant(vec2 from) { return (2.0 / 3.0) * (1.0 - abs(from.x)) - abs(from.y); }

// Hexagons with a corner at the top, one a cell, with each odd row moved right by half a cell. Each
// is one cell wide and 4/3 rows high. cell.z turns belowSlant into a distance in image widths.
Tile hexTile(Axis x, Axis y, vec4 cell) {
  vec2 offset = vec2(x.offset, y.offset);
  float moved = pick(y.odd == 1u, 0.5, 0.0);
  vec2 from = offset - vec2(floor(offset.x - moved) + moved, 0.0) - 0.5;
  // The corners of a cell belong to the hexagons of the rows above and below.
  bool inCorner = belowSlant(from) < 0.0;
  moved = pick(inCorner, 0.5 - moved, moved);
  float row = pick(inCorner, pick(from.y < 0.0, -1.0, 1.0), 0.0);
  vec2 steps = vec2(floor(offset.x - moved), row);
  vec2 middle = vec2(0.5 + moved, 0.5);
  from = offset - (steps + middle);
  float border = min((0.5 - abs(from.x)) * cell.x, belowSlant(from) * cell.z);
  return Tile(cellOf(x, y) + steps, middle, 0.5 + from * vec2(1.0, 0.75), border);
}

// Returns 0..1.
float tileId(Tile tile, Axis x, Axis y) {
  uint column = scrambled(x.key + indexOf(x, tile.first.x));
  return unitOf(scrambled(column + scrambled(y.key + indexOf(y, tile.first.y))));
}

vec2 tileUv(Tile tile) { return vec2(saturate(tile.uv.x), saturate(tile.uv.y)); }

// In cells along one axis. A tile across the edge of a period has one centre, within the period.
float centerAlong(Axis a, float first, float middle) {
  float at = float(int(indexOf(a, first))) + middle;
  return pick(at >= a.period, at - a.period, at);
}

// In image widths.
vec2 tileCenter(Tile tile, Axis x, Axis y, vec4 cell) {
  return vec2(tame(centerAlong(x, tile.first.x, tile.middle.x) * cell.x),
      tame(centerAlong(y, tile.first.y, tile.middle.y) * cell.y));
}
