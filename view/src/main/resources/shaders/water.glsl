// What the water's programs share.
#include "waves.glsl"
#include "water-optics.glsl"

layout(std140) uniform Water {
  vec4 bedUnderEye; // its rise east and south, its height, and how open the water is there
  vec4 heroSpheres[3];
};

// Slopes east and south, the lace of foam, and caustics: see RippleTile.
uniform mediump sampler2D ripples;

// A software renderer makes four lookups in place of one unless neighbouring pixels ask for the very same level.
float wholeLevel(float level) {
  return floor(level + 0.5);
}

// How far a texture has drifted, if it crosses this many tiles before time wraps.
vec2 drift(vec2 tiles) {
  return fract(tiles * (SECONDS / WRAP_SECONDS));
}

// Turns a second layer of a texture, so that it never lines up with the first.
const mat2 ASKEW = mat2(0.8, 0.6, -0.6, 0.8);

// The bright net that ripples focus on a bed, about 0 on average. The drifts come from causticDrifts.
float caustics(vec2 at, vec4 drifts, float level) {
  float one = textureLod(ripples, at * 0.16 + drifts.xy, level).a;
  float other = textureLod(ripples, ASKEW * at * 0.125 + drifts.zw, level).a;
  return 5.0 * one * other + 0.8 * (one + other) - 0.55;
}

vec4 causticDrifts() {
  return vec4(drift(vec2(31.0, 12.0)), drift(vec2(-22.0, -17.0)));
}

// Ripples too small for the mesh lap up the lens. They only ever raise the waterline, so no dry pixel is under the mesh.
vec2 lappingPhases(vec3 ray) {
  return dot(ray, CAMERA_RIGHT) * vec2(0.52, 1.23) + fract(SECONDS * vec2(0.3, -0.45));
}

float lapping(vec2 phases) {
  vec2 saw = 2.0 * fract(phases) - 1.0;
  return 0.023 + dot(saw * (1.0 - abs(saw)), vec2(0.06, 0.032));
}

// Metres by which the lens is under the waves, where a ray that reaches one metre ahead leaves it.
float lensDepth(vec3 ray) {
  vec3 lens = EYE + ray * NEAR_PLANE;
  return waveHeight(lens.xz, waveStrength(bedUnderEye.z + dot(bedUnderEye.xy, lens.xz - EYE.xz))) - lens.y;
}
