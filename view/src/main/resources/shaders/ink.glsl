// Draws a line one pixel wide on the near side of each step in depth, and along creases.
// Inverse depth is linear across a flat surface, so its second difference is zero everywhere else.
#include "tags.glsl"
#include "full-screen.glsl"

#ifdef FRAGMENT
uniform mediump sampler2D world;
uniform sampler2D depth;

// A supersampled or very large picture would lose its lines, so they gain a pixel for each so many rows.
const float ROWS_TO_WIDEN = 1000.0;
const float FINE_FULL = 22.0;
const float FINE_GONE = 55.0;
const float OUTLINE_FULL = 130.0;
const float OUTLINE_GONE = 300.0;
const float SHARPEN_FULL = 6.0;
const float SHARPEN_GONE = 28.0;

float depthAt(int x, int y) {
  return texelFetch(depth, ivec2(x, y), 0).r;
}

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  vec4 colour = texelFetch(world, here, 0);
  float centre = depthAt(here.x, here.y);
  float metres = 1.0 / inverseDepth(centre);
  if (metres < OUTLINE_GONE) {
    int width = 1 + int(sizeAndPixelAngle.y * (1.0 / ROWS_TO_WIDEN));
    ivec2 before = max(here - width, 0);
    ivec2 after = min(here + width, ivec2(sizeAndPixelAngle.xy) - 1);
    vec2 sum = vec2(
      depthAt(before.x, here.y) + depthAt(after.x, here.y), depthAt(here.x, before.y) + depthAt(here.x, after.y));
    // Positive where this pixel stands in front of its neighbours, as a share of its own distance.
    vec2 bend = (sum - 2.0 * centre) * vec2(equal(after - before, ivec2(2 * width))) * (metres / NEAR_PLANE);
    float ridge = max(bend.x, bend.y);

    float outline = ramp(0.02, 0.055, ridge) * ramp(OUTLINE_GONE, OUTLINE_FULL, metres);
    float crease = ramp(0.3, 0.7, ridge / (sizeAndPixelAngle.z * float(width))) * ramp(FINE_GONE, FINE_FULL, metres);
    float line = max(outline, 0.7 * crease * step(0.5 * TAG_PLAIN, colour.a));
    line *= ramp(0.004, 0.06, abs(colour.a - TAG_WATER));
    if (colour.a > TAG_SOFT && colour.a < 1.5 * TAG_PETAL) {
      // A meadow is outlined only where it ends, and a petal is too small for any line.
      bool ends = texelFetch(world, ivec2(here.x, after.y), 0).a > 1.5 * TAG_PETAL;
      line *= ends && colour.a < 2.0 * TAG_MEADOW ? 0.6 : 0.0;
    }
    // Ink keeps a little of what it covers, so a far line takes on the haze.
    colour.rgb = mix(colour.rgb, min(colour.rgb, INK + 0.14 * colour.rgb), line * ramp(0.3, 0.0, glowOf(colour.a)));
  }
  result = vec4(colour.rgb, ramp(SHARPEN_GONE, SHARPEN_FULL, metres));
}
#endif
