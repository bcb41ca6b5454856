// What water does to light: at its surface, and on the way through.
#include "light.glsl"

// The share of light lost in a metre of water. Red goes first.
const vec3 ABSORPTION = vec3(0.30, 0.052, 0.046);
// The same for daylight on its way down, which scattering keeps topping up.
const vec3 DIMMING = vec3(0.05, 0.026, 0.017);
// From above, a bed deeper than this is lost in the water's own colour.
const float CLEAR_DEPTH = 10.0;

const vec3 SHALLOWS = vec3(0.030, 0.52, 0.47);
const vec3 DEEPS = vec3(0.004, 0.1, 0.27);

// The share of unpolarised light that is reflected. The ratio is of the index it leaves to the index it meets.
float fresnel(float cosine, float ratio) {
  float bent = sqrt(max(1.0 - ratio * ratio * (1.0 - cosine * cosine), 0.0));
  vec2 arriving = vec2(ratio * cosine, cosine);
  vec2 leaving = vec2(bent, ratio * bent);
  vec2 amplitudes = (arriving - leaving) / (arriving + leaving);
  return 0.5 * dot(amplitudes, amplitudes);
}

// The share of a bed's light that survives the way down to it and back up.
vec3 bedShows(float depth) {
  return exp((-2.2 * ABSORPTION - 0.07) * depth) * ramp(CLEAR_DEPTH, 4.0, depth);
}

// The daylight that falls on level water. It is half greyed, or a gold sun would turn blue water to mud.
vec3 lightOnWater() {
  vec3 light = 0.8 * SHADE_LIGHT + KEY_LIGHT * (0.12 + 0.6 * KEY_DIRECTION.y);
  return mix(light, vec3(dot(light, vec3(0.25, 0.5, 0.25))), 0.5) + 0.012;
}

// The same, as an eye that has adapted to the water sees it.
vec3 lightInWater() {
  vec3 light = lightOnWater();
  return light * inversesqrt(light.g + 0.16);
}

// Foam is white by contrast, so it takes little of the light's colour.
vec3 foamLight() {
  return 1.15 * lightInWater() + 0.18 * KEY_LIGHT;
}

// Toward the sun or moon, as seen from below.
vec3 keyUnderWater() {
  return -refract(-KEY_DIRECTION, vec3(0.0, 1.0, 0.0), 1.0 / WATER_INDEX);
}

// The glow of endless water, seen in a direction from a depth: brightest overhead and toward the sun.
vec3 waterGlow(vec3 direction, float depth) {
  float up = 0.5 + 0.5 * direction.y;
  float sunward = max(dot(direction, keyUnderWater()), 0.0);
  vec3 colour = mix(vec3(0.002, 0.04, 0.24), vec3(0.04, 0.8, 0.92), up * up) + vec3(0.04, 0.16, 0.1) * sunward * sunward;
  return colour * lightInWater() * exp(-DIMMING * max(depth, 0.0));
}

// The share of light that crosses this much water to an eye at a depth. Haze thickens over the first metres of a dive.
vec3 throughWater(float metres, float eyeDepth) {
  float thickness = 0.6 + 0.35 * ramp(0.0, 4.0, eyeDepth);
  return exp(-mix(ABSORPTION, ABSORPTION.ggb, 0.84) * (max(metres - 4.0, 0.0) * thickness)) * ramp(UNDERWATER_SIGHT, 15.0, metres);
}
