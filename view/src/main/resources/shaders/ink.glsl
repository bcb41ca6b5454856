// Draws a line one pixel wide on the near side of each step in depth, and along creases.
// Inverse depth is linear across a flat surface, so its second difference is zero everywhere else.
#include "frame.glsl"
#include "tags.glsl"
#include "full-screen.glsl"

#ifdef FRAGMENT
uniform mediump sampler2D world;
uniform sampler2D depth;

const float FINE_FULL = 22.0;
const float FINE_GONE = 55.0;
const float OUTLINE_GONE = 300.0;
const float SHARPEN_FULL = 6.0;
const float SHARPEN_GONE = 28.0;

float depthAt(ivec2 pixel) {
  return texelFetch(depth, pixel, 0).r;
}

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  vec4 colour = texelFetch(world, here, 0);
  float centre = depthAt(here);
  float nearness = inverseDepth(centre);
  float metres = 1.0 / nearness;
  if (metres < OUTLINE_GONE) {
    ivec2 before = max(here - 1, 0);
    ivec2 after = min(here + 1, ivec2(sizeAndPixelAngle.xy) - 1);
    vec2 sum = vec2(
      depthAt(ivec2(before.x, here.y)) + depthAt(ivec2(after.x, here.y)),
      depthAt(ivec2(here.x, before.y)) + depthAt(ivec2(here.x, after.y)));
    // Positive where this pixel stands in front of its neighbours, as a share of its own distance.
    vec2 bend = (sum - 2.0 * centre) * vec2(equal(after - before, ivec2(2))) * (metres / NEAR_PLANE);
    float ridge = max(bend.x, bend.y);
    float pixelAngle = sizeAndPixelAngle.z;

    float outline = smoothstep(0.035, 0.1, ridge) * (1.0 - smoothstep(0.0, OUTLINE_GONE, metres) * 0.999);
    float crease = smoothstep(0.45, 1.3, max(ridge, -0.6 * min(bend.x, bend.y) * step(-0.03, min(bend.x, bend.y))) / pixelAngle);
    crease *= (1.0 - smoothstep(FINE_FULL, FINE_GONE, metres)) * step(0.5 * TAG_PLAIN, colour.a);
    float line = max(0.8 * outline, 0.55 * crease) * (1.0 - smoothstep(0.0, 0.3, glowOf(colour.a)));
    // Ink keeps a little of what it covers, so a far line takes on the haze.
    colour.rgb = mix(colour.rgb, min(colour.rgb, INK + 0.18 * colour.rgb), line);
  }
  result = vec4(colour.rgb, 1.0 - smoothstep(SHARPEN_FULL, SHARPEN_GONE, metres));
}
#endif
