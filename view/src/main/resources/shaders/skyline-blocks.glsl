// Walks a rising ray over the soft blocks of BlockGrid, leaping across open water.
#include "light.glsl"
#include "noise.glsl"

uniform mediump sampler2D blocks;

#ifdef HIGH_TIER
const int MOST_BLOCK_STEPS = 24;
#else
const int MOST_BLOCK_STEPS = 5;
#endif
const float NO_BLOCK = 5000.0;

// Returns how far away, on the level, the first block is, and how much of the ray it stops. The texel is the block's.
vec2 firstBlock(vec3 from, vec2 level, float climb, out ivec2 texel) {
  vec2 start = (from.xz - BLOCK_ORIGIN) / BLOCK_METRES;
  vec2 inverse = 1.0 / (level + 1e-6);
  vec2 ahead = step(0.0, inverse);
  float rise = climb * BLOCK_METRES;
  float walked = 0.0;
  vec2 found = vec2(NO_BLOCK, 0.0);
  texel = ivec2(0);
  vec2 cell = clamp(floor(start), vec2(0.0), BLOCK_CELLS - 1.0);
  int steps = MOST_BLOCK_STEPS;
  // The test comes last, because a software renderer pays for the whole of a turn that is left early.
  do {
    ivec2 here = ivec2(cell) * ivec2(3, 1);
    vec3 topBottomAndGap = texelFetch(blocks, here, 0).xyz * vec3(BLOCK_TALLEST, BLOCK_TALLEST, 255.0);
    if (topBottomAndGap.x > walked * rise) {
      vec4 sides = (cell.xyxy + texelFetch(blocks, here + ivec2(1, 0), 0) - start.xyxy) * inverse.xyxy;
      vec2 near = min(sides.xy, sides.zw);
      vec2 far = max(sides.xy, sides.zw);
      float enters = max(near.x, near.y);
      float leaves = min(far.x, far.y);
      // A ray that starts inside a block is in a clearing of it, such as the lake among its trees.
      float meets = enters > 0.0 ? enters : 0.8 * leaves;
      float blur = 1.5 + 1.6 * meets;
      float height = meets * rise;
      float cover = clamp(min(min(topBottomAndGap.x - height, leaves * rise - topBottomAndGap.y + blur),
        (leaves - meets) * BLOCK_METRES) / blur, 0.0, 1.0);
      if (cover > found.y) {
        found = vec2(meets * BLOCK_METRES, cover);
        texel = here;
      }
    }
    vec2 exits = (cell + ahead - start) * inverse;
    walked = min(exits.x, exits.y) + 0.01 + max(topBottomAndGap.z - 1.0, 0.0);
    cell = floor(start + level * walked);
    vec2 margins = min(cell, BLOCK_CELLS - 1.0 - cell);
    steps = min(min(margins.x, margins.y), min(BLOCK_TALLEST - walked * rise, 0.6 - found.y)) < 0.0 ? 0 : steps - 1;
  } while (steps > 0);
  return found;
}

// The light from a point on a block: its paint by day, and by night its windows, or neon in two colours.
vec3 blockColour(ivec2 texel, vec3 point, vec3 light, float night) {
  vec4 paintAndNeon = texelFetch(blocks, texel + ivec2(2, 0), 0);
  float lamps = texelFetch(blocks, texel, 0).a * night;
  float pick = cellHash(floor(vec2(point.x + point.z, point.y) * vec2(0.3, 0.09)));
  vec3 neon = fract(pick * 7.0) < 0.5 ? vec3(1.0, 0.06, 0.47) : vec3(0.03, 0.78, 1.0);
  return toLinear(paintAndNeon.rgb) * light * (0.8 + 0.4 * pick)
    + mix(vec3(0.8, 0.52, 0.22), neon, paintAndNeon.a) * (lamps * ramp(0.55, 1.0, pick));
}

// The light on the walls that a ray meets.
vec3 lightOnBlocks(vec3 direction) {
  return 0.8 * SHADE_LIGHT + 0.55 * KEY_LIGHT * ramp(0.3, -0.6, dot(direction.xz, KEY_DIRECTION.xz));
}
