// A tight ring of lookups for the halo, a wide one for its skirt, and then the sunbeams.
#include "sunbeams.glsl"
#include "full-screen.glsl"

#ifdef FRAGMENT
uniform mediump sampler2D lights;

const float BEAMS = 1.1;

// Four lookups, a quarter turn apart. The offset is a share of the picture's height, so glow keeps its size.
vec3 ring(vec2 offset) {
  vec2 scale = vec2(sizeAndPixelAngle.y / sizeAndPixelAngle.x, 1.0);
  vec2 across = vec2(-offset.y, offset.x) * scale;
  offset *= scale;
  return 0.25 * (textureLod(lights, inGlow(uv + offset), 0.0) + textureLod(lights, inGlow(uv - offset), 0.0)
    + textureLod(lights, inGlow(uv + across), 0.0) + textureLod(lights, inGlow(uv - across), 0.0)).rgb;
}

float sourceAt(float towardSun) {
  return textureLod(lights, inGlow(mix(uv, sun.xy, towardSun / float(BEAM_STEPS))), 0.0).a;
}

float beams() {
  float here = sourceAt(0.0);
  float sum = here + sourceAt(1.0) + sourceAt(2.0) + sourceAt(3.0) + sourceAt(4.0) + sourceAt(5.0);
  // The sky beside the sun has a halo of its own already.
  // A wide open sky would only wash the picture out, so the light levels off.
  float light = sqrt(sum / float(BEAM_STEPS));
  return light / (1.0 + 2.0 * light) * (1.0 - 0.9 * sqrt(here));
}

void main() {
  vec3 blurred = 0.4 * ring(vec2(0.006, 0.006)) + 0.35 * ring(vec2(0.021, 0.0)) + 0.25 * ring(vec2(0.023, 0.023));
  float reached = sun.w > 0.0 ? BEAMS * nearSun(uv, 1.3) : 0.0;
  if (reached > 0.0) blurred += beamColour * (reached * beams());
  result = vec4(blurred, 1.0);
}
#endif
