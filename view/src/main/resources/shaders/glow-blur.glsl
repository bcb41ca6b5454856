// A tight ring of lookups for the halo, and a wide one for its skirt.
#include "frame.glsl"
#include "full-screen.glsl"

#ifdef FRAGMENT
uniform mediump sampler2D lights;

const float STRENGTH = 1.0;

// Four lookups, a quarter turn apart. The offset is a share of the picture's height, so glow keeps its size.
vec3 ring(vec2 offset) {
  vec2 scale = vec2(sizeAndPixelAngle.y / sizeAndPixelAngle.x, 1.0);
  vec2 across = vec2(-offset.y, offset.x) * scale;
  offset *= scale;
  return 0.25 * (textureLod(lights, inGlow(uv + offset), 0.0) + textureLod(lights, inGlow(uv - offset), 0.0)
    + textureLod(lights, inGlow(uv + across), 0.0) + textureLod(lights, inGlow(uv - across), 0.0)).rgb;
}

void main() {
  vec3 blurred = 0.4 * ring(vec2(0.006, 0.006)) + 0.35 * ring(vec2(0.021, 0.0)) + 0.25 * ring(vec2(0.023, 0.023));
  result = vec4(STRENGTH * blurred, 1.0);
}
#endif
