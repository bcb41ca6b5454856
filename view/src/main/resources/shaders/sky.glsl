// The sky and its clouds, on the upper half of a dome round the eye. Colours are found at the vertices.
#include "clouds.glsl"
#include "tags.glsl"
#include "noise.glsl"

VARYING vec4 sheetAndBankUv;
VARYING mediump vec4 clearAndSunward;
VARYING mediump vec4 cloudLightAndSheetCover;
VARYING mediump vec4 cloudShadeAndBankCover;
// The key's direction in the plane of each texture, and how much light it gives a part that faces the eye.
VARYING mediump vec3 sheetKey;
VARYING mediump vec3 bankKey;
flat VARYING mediump float overcast;

#ifdef VERTEX
layout(location = 0) in vec2 turnAndRise;

// The sine of the height at which the bank of cumulus ends.
const float BANK_TOP = 0.36;

void main() {
  vec2 level = vec2(sin(TAU * turnAndRise.x), cos(TAU * turnAndRise.x));
  // The lowest ring hangs just under the horizon, so that the sea always overlaps it.
  float rise = turnAndRise.y == 0.0 ? -0.02 : turnAndRise.y;
  vec3 direction = vec3(level * sqrt(1.0 - rise * rise), rise).xzy;
  gl_Position = (viewProjection * vec4(direction, 0.0)).xyww;

  float drift = SECONDS / WRAP_SECONDS;
  sheetAndBankUv = vec4(cloudUv(direction), 2.0 * turnAndRise.x + drift, rise / BANK_TOP);
  float sunward = smoothstep(0.7, 1.0, dot(direction, SUN_DIRECTION)) * (1.0 - 0.7 * OVERCAST);
  overcast = OVERCAST;
  vec3 clear = skyColour(direction);
  clearAndSunward = vec4(clear, sunward);
  // Low clouds are seen through more air.
  float veil = 0.45 * (1.0 - smoothstep(0.0, 0.3, rise)) + 0.25 * sunward;
  vec3 lit = cloudLight() * (1.0 + 0.3 * sunward);
  // The moon silvers the clouds near it, and lightning lights them from within.
  lit += vec3(0.1, 0.12, 0.16) * (smoothstep(0.9, 1.0, dot(direction, KEY_DIRECTION)) * darkness() * openSky());
  lit += vec3(0.6, 0.56, 0.9) * (BOLT * BOLT * smoothstep(0.7, 1.0, dot(direction, vec3(0.93 * sin(BOLT_HEADING), 0.37, -0.93 * cos(BOLT_HEADING)))));
  vec3 shade = cloudShade();
  cloudLightAndSheetCover = vec4(mix(lit, clear, veil), smoothstep(0.04 - 0.04 * OVERCAST, 0.3 - 0.16 * OVERCAST, rise));
  cloudShadeAndBankCover = vec4(mix(shade, clear, veil), (0.95 - 0.5 * OVERCAST) * smoothstep(-0.01, 0.1, rise));
  sheetKey = vec3((1.4 * OVERCAST - 2.6) * KEY_DIRECTION.xz, 0.6 + 0.35 * KEY_DIRECTION.y);
  bankKey = vec3(1.8 * dot(KEY_DIRECTION.xz, vec2(level.y, -level.x)), 1.8 * KEY_DIRECTION.y + 0.5, 0.36 - 0.4 * dot(KEY_DIRECTION.xz, level));
}
#else
uniform mediump sampler2D cloudBank;
out vec4 result;

void main() {
  vec3 lit = cloudLightAndSheetCover.rgb;
  vec3 shade = cloudShadeAndBankCover.rgb;

  // Broken cloud and streaks of cirrus overhead.
  vec4 sheet = texture(cloudSheet, sheetAndBankUv.xy);
  float body = cloudBody(sheet.r, overcast);
  float facing = ramp(0.0, 1.0, sheetKey.z + dot(sheet.gb - 0.5, sheetKey.xy) - (0.55 + 0.2 * overcast) * ramp(0.62 - 0.3 * overcast, 0.85 - 0.15 * overcast, min(sheet.r, 1.0 - 0.41 * overcast)));
  float cover = max(0.94 * body, 0.16 * ramp(0.55, 0.95, sheet.a)) * cloudLightAndSheetCover.a;
  vec3 colour = mix(clearAndSunward.rgb, mix(lit, shade, body * (1.0 - facing)), cover);

  // Towers of cumulus round the horizon, with a bright lining where they are thin.
  if (sheetAndBankUv.w < 1.0) {
    vec4 bank = textureLod(cloudBank, sheetAndBankUv.zw, 0.0);
    float lining = (1.0 - bank.b) * (1.0 - bank.b) * (0.15 + 0.9 * clearAndSunward.a);
    facing = ramp(0.0, 1.0, bankKey.z + dot(bank.rg - 0.5, bankKey.xy)) + lining;
    colour = mix(colour, mix(shade, lit, facing), bank.a * cloudShadeAndBankCover.a);
  }
  result = vec4(toneMap(colour) + dither(gl_FragCoord.xy), TAG_FAR);
}
#endif
