// Shrinks the world to a quarter, keeping only what is tagged as a light. Alpha is the source of the sunbeams.
#include "tags.glsl"
#include "sunbeams.glsl"
#include "full-screen.glsl"

#ifdef FRAGMENT
uniform mediump sampler2D world;
uniform sampler2D depth;

vec3 lightAt(vec2 pixels) {
  vec4 four = textureLod(world, inUse(uv + pixels / sizeAndPixelAngle.xy), 0.0);
  return four.rgb * four.rgb * glowOf(four.a);
}

float skyAt(vec2 point) {
  vec2 last = sizeAndPixelAngle.xy - 1.0;
  return step(1.0, texelFetch(depth, ivec2(clamp(point * last, vec2(0.0), last)), 0).r);
}

void main() {
  vec3 sum = lightAt(vec2(-1, -1)) + lightAt(vec2(1, -1)) + lightAt(vec2(-1, 1)) + lightAt(vec2(1, 1));
  result = vec4(0.25 * sum, sun.w > 0.0 ? nearSun(uv, 0.55) : 0.0);
  if (result.a > 0.0) {
    vec2 stride = (sun.xy - uv) / float(4 * BEAM_STEPS);
    result.a *= 0.25 * (skyAt(uv) + skyAt(uv + stride) + skyAt(uv + 2.0 * stride) + skyAt(uv + 3.0 * stride));
  }
}
#endif
