// The open sea round the island, on the lower half of the dome. Ripples blend two colours found at the vertices:
// the water where it leans toward the eye, and where it leans away.
#include "light.glsl"
#include "tags.glsl"

VARYING vec2 rippleUv;
VARYING mediump vec3 leaningNear;
VARYING mediump vec3 leaningAway;
VARYING mediump vec4 glitter;

#ifdef VERTEX
layout(location = 0) in vec2 turnAndRise;

vec3 water(vec3 direction, float lean, vec4 air) {
  float rise = clamp(lean - direction.y, 0.0, 1.0);
  vec3 mirrored = normalize(vec3(direction.x, rise, direction.z));
  float fresnel = 0.04 + 0.8 * pow(1.0 - rise, 5.0);
  vec3 deep = vec3(0.02, 0.26, 0.34) * (SHADE_LIGHT + 0.5 * KEY_LIGHT * KEY_DIRECTION.y + 0.06);
  return mix(deep, skyColour(mirrored), fresnel) * air.a + air.rgb;
}

void main() {
  vec2 level = vec2(sin(TAU * turnAndRise.x), cos(TAU * turnAndRise.x));
  float dip = max(turnAndRise.y, 1e-4);
  float reach = min((EYE.y - SEA_LEVEL) * sqrt(1.0 - dip * dip) / dip, 40000.0);
  // Rings that would lie under the island collapse onto its shore, and cost no pixels.
  vec2 toShore = (vec2(ISLAND_HALF_WIDTH, ISLAND_HALF_DEPTH) - 1.0 - sign(level) * EYE.xz) / max(abs(level), 1e-4);
  if (abs(EYE.x) < ISLAND_HALF_WIDTH && abs(EYE.z) < ISLAND_HALF_DEPTH) {
    reach = max(reach, 0.85 * min(toShore.x, toShore.y));
  }
  vec3 position = vec3(EYE.xz + level * reach, SEA_LEVEL).xzy;
  gl_Position = (viewProjection * vec4(position, 1.0)).xyww;

  vec3 direction = normalize(position - EYE);
  vec4 air = haze(position);
  rippleUv = position.xz * vec2(0.03, 0.012) + vec2(30.0, 6.0) * (SECONDS / WRAP_SECONDS);
  leaningNear = water(direction, 0.3, air);
  leaningAway = water(direction, -0.03, air);
  float path = smoothstep(0.96, 1.0, dot(direction * vec3(1.0, -1.0, 1.0), KEY_DIRECTION));
  glitter = vec4(KEY_LIGHT * (1.3 * sqrt(air.a) * path), 0.75 - 0.3 * path);
}
#else
uniform mediump sampler2D ripples;
out vec4 result;

void main() {
  // The swell still shows from a height where the ripples have averaged out.
  float lean = texture(ripples, rippleUv).g + 0.6 * (texture(ripples, rippleUv * 0.125).g - 0.5);
  vec3 colour = mix(leaningNear, leaningAway, clamp(2.0 * lean - 0.5, 0.0, 1.0));
  result = vec4(toneMap(colour + glitter.rgb * clamp(6.0 * (lean - glitter.a), 0.0, 1.0)), TAG_PLAIN);
}
#endif
