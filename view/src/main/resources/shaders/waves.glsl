// The surface of sim.realm.Waves, one wave in each component.
#include "frame.glsl"

vec4 wavePhases(vec2 at) {
  return WAVE_PER_X * at.x + WAVE_PER_Z * at.y - TAU * fract(WAVE_CYCLES * (SECONDS / WRAP_SECONDS));
}

float waveStrength(float bedHeight) {
  return ramp(CALM_DEPTH, ROUGH_DEPTH, SEA_LEVEL - bedHeight);
}

float waveHeight(vec2 at, float strength) {
  return SEA_LEVEL + strength * dot(WAVE_AMPLITUDES, sin(wavePhases(at)));
}

// The rise in a metre east and in a metre south, with each wave at a share of its full height.
vec2 waveSlope(vec2 at, vec4 shares) {
  return (cos(wavePhases(at)) * shares) * mat2x4(WAVE_AMPLITUDES * WAVE_PER_X, WAVE_AMPLITUDES * WAVE_PER_Z);
}
