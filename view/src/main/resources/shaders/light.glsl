// The terms that every surface shares. Light is linear until toneMap.
#include "frame.glsl"

uniform sampler2DShadow oldShadow;
uniform sampler2DShadow newShadow;
uniform sampler2D groundLight;
uniform mediump sampler2D cloudSheet;

// How far off its surface a point should be moved before castShadow: a little over one texel.
const float SHADOW_OFFSET = 0.4;

vec3 toLinear(vec3 colour) {
  return colour * colour;
}

// Rolls off to white past the knee, and steepens the middle as print does.
vec3 toneMap(vec3 light) {
  const float PUNCH = 0.75;
  const float KNEE = 0.55;
  const float SHOULDER = 2.0 * (1.0 - KNEE);
  vec3 capped = min(light, KNEE + SHOULDER);
  vec3 over = max(capped - KNEE, 0.0);
  vec3 tone = sqrt(capped - over * over / (2.0 * SHOULDER));
  return tone + PUNCH * tone * (1.0 - tone) * (tone - 0.36);
}

// Two soft bands: even a grazing sun gives most of the key, and a square-on one gives the rest.
float keyBand(float facing) {
  return 0.8 * ramp(0.0, 0.05, facing) + 0.2 * ramp(0.2, 0.6, facing);
}

float keyBand(vec3 normal) {
  return keyBand(dot(normal, KEY_DIRECTION));
}

// Coloured shade: the sky from above, a warm bounce from below and from the sunlit walls opposite.
vec3 ambientLight(vec3 normal) {
  float down = 0.5 - 0.5 * normal.y;
  float leeward = max(-dot(normal.xz, KEY_DIRECTION.xz), 0.0);
  return SHADE_LIGHT * (1.15 - 0.5 * down - 0.22 * leeward) + BOUNCE_LIGHT * down * (1.0 - 0.45 * leeward);
}

// 1 in the sun and 0 in shadow. A second lookup is paid only while one map fades into the next.
float castShadow(vec3 position) {
  vec4 point = vec4(position, 1.0);
  vec3 onMap = point * toNewShadow;
  float lit = textureLod(newShadow, onMap, 0.0);
  if (SHADOW_FADE < 1.0) {
    lit = mix(textureLod(oldShadow, point * toOldShadow, 0.0), lit, SHADOW_FADE);
  }
  // Shadows fade out at the rim of the map.
  vec3 fromMiddle = abs(onMap - 0.5);
  return max(lit, ramp(0.475, 0.5, max(fromMiddle.x, max(fromMiddle.y, fromMiddle.z))));
}

// Lamps and signs show faintly by day.
float lampPower() {
  return 0.12 + 1.3 * NIGHT;
}

const float LAMP_HEIGHT = 9.0;

// The light of street lamps and shops at a point, and in alpha the share of light that its surroundings leave it.
vec4 streetLight(vec3 position) {
  float second = step(0.5 * GROUND_LIGHT_SECOND_X, position.x);
  float across = clamp((position.x - second * GROUND_LIGHT_SECOND_X) / GROUND_LIGHT_METRES + 0.5, 0.0, 1.0);
  vec4 map = textureLod(groundLight, vec2(0.5 * (across + second), position.z / GROUND_LIGHT_METRES + 0.5), 0.0);
  float low = clamp(1.0 - position.y / LAMP_HEIGHT, 0.0, 1.0);
  float grounded = clamp(1.2 - position.y * 0.45, 0.0, 1.0);
  return vec4(toLinear(map.rgb) * (2.4 * NIGHT * low), 1.0 - map.a * grounded);
}

// The clear sky in a direction. Below the horizon it is the horizon's colour.
vec3 skyColour(vec3 direction) {
  float sunward = 0.5 + 0.5 * dot(direction, SUN_DIRECTION);
  float sunward2 = sunward * sunward;
  float sunward8 = sunward2 * sunward2 * sunward2 * sunward2;
  float low = 1.0 - max(direction.y, 0.0);
  float low2 = low * low;
  float low8 = low2 * low2 * low2 * low2;
  vec3 horizon = mix(leewardHorizon.rgb, sunwardHorizon.rgb, sunward2);
  vec3 sky = mix(zenithColour.rgb, midSkyColour.rgb, low2 * low * (0.6 + 0.4 * sunward));
  sky = mix(sky, horizon, mix(low8, low2 * low2, sunward8 * 0.7));
  float halo = sunward8 * sunward8;
  return sky + sunHalo.rgb * (0.36 * halo * halo);
}

// The share of light lost in a metre of air, near the ground. Haze is brightest, and so seems thickest, toward the sun.
float hazeToward(vec3 direction) {
  float sunward = max(dot(direction, SUN_DIRECTION), 0.0);
  sunward *= sunward;
  return HAZE_DENSITY * (1.0 + 0.6 * sunward * sunward);
}

// The share of a point's light that reaches the eye.
float clearness(float density, float metres, float height) {
  float thickness = 0.45 + 90.0 / (110.0 + max(height + EYE.y, 0.0));
  return exp(min(60.0 - metres, 0.0) * density * thickness);
}

// The air between the eye and a point: its own light, and its clearness.
vec4 haze(vec3 position) {
  vec3 ray = position - EYE;
  float metres = length(ray);
  float clear = clearness(hazeToward(ray / metres), metres, position.y);
  return vec4(skyColour(ray / metres) * (1.0 - clear), clear);
}
