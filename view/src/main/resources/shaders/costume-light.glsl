// The light on a costume. Vertices work out how the surface faces each light, and fragments cut that into bands.
#include "figure-water.glsl"

VARYING vec4 facing; // the key, the fill, the fill's glint, and how nearly edge on
VARYING vec4 shadeAndSkyRim;
VARYING vec4 keyAndKeyRim;
VARYING vec4 air;

#ifdef VERTEX
void lightVertex(vec3 position, vec3 normal) {
  vec3 toEye = normalize(EYE - position);
  float sun = castShadow(position + vec3(0.0, SHADOW_OFFSET, 0.0));

  // A fill over the camera's shoulder, on the sun's side, models the back even when he faces the sunset.
  vec3 sunSide = CAMERA_RIGHT * clamp(4.0 * dot(KEY_DIRECTION, CAMERA_RIGHT) + 0.5, -1.0, 1.0);
  vec3 fill = normalize(sunSide + CAMERA_UP + 0.6 * toEye);
  facing = vec4(normal * mat3(KEY_DIRECTION, fill, normalize(fill + toEye)), 1.0 - dot(normal, toEye));

  // The rim is the sun's own colour on its side, and cool sky light on the other, strongest in shade.
  float backlit = max(-dot(toEye, KEY_DIRECTION), 0.0);
  float keyRim = smoothstep(-0.25, 0.35, facing.x + 0.3 * backlit);
  float skyRim = smoothstep(-0.25, 0.5, normal.y - 0.6 * dot(normal, sunSide)) * mix(0.55 - 0.3 * sun, 1.0, NIGHT);
  shadeAndSkyRim = vec4(ambientLight(normal) + streetLight(position).rgb, skyRim);
  keyAndKeyRim = vec4(KEY_LIGHT * (0.1 + 0.9 * sun), keyRim);

  // A figure is too small to show the sky's gradient in its haze, so the horizon's colour will do.
  float clear = clearness(HAZE_DENSITY, distance(EYE, position), position.y);
  air = vec4(mix(leewardHorizon.rgb, sunwardHorizon.rgb, backlit) * (1.0 - clear), clear);
  wetVertex(position);
}
#else
const vec3 FILL_LIGHT = vec3(0.44, 0.46, 0.58);
const vec3 SKY_RIM = vec3(0.14, 0.21, 0.40);

// Lit and tone mapped, from linear colour and glow. A fold turns the surface toward the lights or away; sheen is 0 to 1.
vec3 lightCostume(vec3 colour, vec3 glow, float fold, float sheen) {
  float filled = 0.25 + 0.75 * smoothstep(0.26, 0.36, facing.y + fold);
  vec3 light = shadeAndSkyRim.rgb + keyAndKeyRim.rgb * keyBand(facing.x + fold) + FILL_LIGHT * filled;
  vec3 rim = keyAndKeyRim.rgb * (0.19 * keyAndKeyRim.a) + SKY_RIM * shadeAndSkyRim.a;
  // The rim dims again at the very edge, where against the ink it would sparkle.
  float edge = smoothstep(0.46, 0.58, facing.w) * (1.0 - 0.7 * smoothstep(0.66, 0.9, facing.w));
  vec3 shine = rim * edge + FILL_LIGHT * (0.07 * smoothstep(0.87, 0.93, facing.z));
  return wetted(toneMap((colour * light + shine * sheen + glow) * air.a + air.rgb));
}
#endif
