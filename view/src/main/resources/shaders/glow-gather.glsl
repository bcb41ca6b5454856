// Shrinks the world to a quarter, keeping only what is tagged as a light.
#include "frame.glsl"
#include "tags.glsl"
#include "full-screen.glsl"

#ifdef FRAGMENT
uniform mediump sampler2D world;

vec3 lightAt(vec2 pixels) {
  vec4 four = textureLod(world, inUse(uv + pixels / sizeAndPixelAngle.xy), 0.0);
  return four.rgb * four.rgb * glowOf(four.a);
}

void main() {
  vec3 sum = lightAt(vec2(-1, -1)) + lightAt(vec2(1, -1)) + lightAt(vec2(-1, 1)) + lightAt(vec2(1, 1));
  result = vec4(0.25 * sum, 1.0);
}
#endif
