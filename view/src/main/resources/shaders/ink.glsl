// A line one pixel wide on the near side of each step in depth, and along creases. The lighting draws it.
// Inverse depth is linear across a flat surface, so its second difference is zero everywhere else.
#include "frame.glsl"
#include "tags.glsl"

// The last pixel in use, the line's width in pixels, and the inverse of the angle that it spans.
flat VARYING vec4 lastWidthAndFineness;

#ifdef VERTEX
// A supersampled or very large picture would lose its lines, so they gain a pixel for each so many rows.
const float ROWS_TO_WIDEN = 1000.0;

void carryInk() {
  float width = 1.0 + floor(worldSize.y / ROWS_TO_WIDEN);
  lastWidthAndFineness = vec4(worldSize.xy - 1.0, width, worldSize.y / (2.0 * upAndHalfHeight.w * width));
}
#else
const float FINE_FULL = 22.0;
const float FINE_GONE = 55.0;
const float OUTLINE_FULL = 130.0;
const float OUTLINE_GONE = 300.0;

// How much of a pixel is ink. A soft surface has an outline but no creases, and `softTag` says which kind it is.
float inkLine(sampler2D depths, mediump sampler2D paints, float centre, float metres, bool soft, float softTag) {
  if (metres > OUTLINE_GONE) return 0.0;
  ivec2 here = ivec2(gl_FragCoord.xy);
  int width = int(lastWidthAndFineness.z);
  ivec2 before = max(here - width, 0);
  ivec2 after = min(here + width, ivec2(lastWidthAndFineness.xy));
  vec2 one = vec2(texelFetch(depths, ivec2(before.x, here.y), 0).r, texelFetch(depths, ivec2(here.x, before.y), 0).r) - centre;
  vec2 other = vec2(texelFetch(depths, ivec2(after.x, here.y), 0).r, texelFetch(depths, ivec2(here.x, after.y), 0).r) - centre;
  // Positive where this pixel stands in front of its neighbours, as a share of its own distance.
  vec2 bend = (one + other) * vec2(equal(after - before, ivec2(2 * width)));
  float ridge = max(bend.x, bend.y) * metres * (1.0 / NEAR_PLANE);

  float line = ramp(0.02, 0.055, ridge) * ramp(OUTLINE_GONE, OUTLINE_FULL, metres);
  // What is no wider than the line would be all ink, and break into black crumbs.
  vec2 both = min(one, other);
  float kept = max(both.x, both.y) * metres > 0.02 * NEAR_PLANE ? 0.3 : 1.0;
  if (!soft) return kept * max(line, 0.7 * ramp(0.3, 0.7, ridge * lastWidthAndFineness.w) * ramp(FINE_GONE, FINE_FULL, metres));
  line *= 0.7 * kept;
  if (line > 0.0 && softTag > 0.0 && softTag < 1.5 * TAG_PETAL) {
    // A meadow is outlined only where it ends, and a petal is too small for any line.
    bool ends = abs(texelFetch(paints, ivec2(here.x, after.y), 0).a - TAG_MEADOW) > 0.5 / 255.0
      && texelFetch(depths, ivec2(here.x, after.y), 0).r - centre > 0.3 * NEAR_PLANE / metres;
    line *= ends && softTag < 2.0 * TAG_MEADOW ? 0.8 : 0.0;
  }
  return line;
}

// Ink keeps a little of what it covers, so a far line takes on the haze.
vec3 inked(vec3 colour, float line) {
  return mix(colour, min(colour, INK + 0.14 * colour), line);
}
#endif
