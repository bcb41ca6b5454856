// Whatever the scenery left uncovered: the sky above the horizon, and the open sea below it.
#include "light.glsl"
#include "tags.glsl"
#include "noise.glsl"
#include "full-screen.glsl"

#ifdef FRAGMENT
uniform mediump sampler2D cloudSheet;
uniform mediump sampler2D cloudBank;

// The sine of the height at which the bank of cumulus ends.
const float BANK_TOP = 0.36;

// Direct light on a cloud, which stays lit after the street has lost the sun.
vec3 cloudLight() {
  return 0.5 * KEY_LIGHT + 0.75 * sunwardHorizon.rgb;
}

vec3 cloudShade() {
  return 0.62 * midSkyColour.rgb + 0.2 * leewardHorizon.rgb + 0.12 * SHADE_LIGHT;
}

// Broken cloud and streaks of cirrus overhead, on a sheet that curves down to the horizon.
vec4 sheet(vec3 direction, vec4 cloud, float sunward) {
  float body = smoothstep(0.55, 0.68, cloud.r);
  float thick = smoothstep(0.58, 0.85, cloud.r);
  float facing = clamp(0.55 - 2.6 * dot(cloud.gb - 0.5, KEY_DIRECTION.xz) - 0.55 * thick + 0.35 * KEY_DIRECTION.y, 0.0, 1.0);
  vec3 lit = cloudLight() * (1.0 + 0.8 * sunward * (1.0 - thick));
  float cirrus = 0.42 * smoothstep(0.5, 0.9, cloud.a);
  vec3 colour = mix(lit, mix(cloudShade(), lit, facing), body);
  return vec4(colour, max(0.94 * body, cirrus) * smoothstep(0.04, 0.3, direction.y));
}

// Towers of cumulus round the horizon. The texture holds their normals, how deep inside a pixel is, and their cover.
vec4 bank(vec3 direction, float sunward) {
  float turn = atan(direction.x, direction.z) / TAU;
  vec4 cloud = textureLod(cloudBank, vec2(2.0 * turn + SECONDS / WRAP_SECONDS, direction.y / BANK_TOP), 0.0);
  vec2 level = normalize(direction.xz);
  vec2 slope = cloud.rg * 2.0 - 1.0;
  vec3 key = vec3(dot(KEY_DIRECTION.xz, vec2(level.y, -level.x)), KEY_DIRECTION.y, -dot(KEY_DIRECTION.xz, level));
  float facing = smoothstep(-0.35, 0.75, dot(slope, key.xy) + 0.45 * key.z + 0.25 * slope.y);
  float lining = (1.0 - cloud.b) * (1.0 - cloud.b) * (0.25 + 1.5 * sunward);
  vec3 colour = mix(cloudShade(), cloudLight(), facing) + cloudLight() * lining * 0.6;
  return vec4(colour, cloud.a * 0.92 * smoothstep(-0.01, 0.13, direction.y));
}

float stars(vec3 direction) {
  vec2 grid = direction.xz / (1.0 + direction.y) * 46.0;
  float pick = cellHash(floor(grid));
  vec2 off = fract(grid) - 0.2 - 0.6 * fract(pick * vec2(31.0, 57.0));
  float twinkle = 0.75 + 0.25 * sin(SECONDS * TAU / 3.0 + pick * 400.0);
  return max(1.0 - dot(off, off) * 75.0, 0.0) * smoothstep(0.72, 1.0, pick) * twinkle * min(direction.y * 4.0, 1.0);
}

// The sun or the moon, whichever is up, and in alpha how much it glows.
vec4 lamp(vec3 direction) {
  float sun = smoothstep(0.99925, 0.99955, dot(direction, SUN_DIRECTION));
  vec4 light = vec4(vec3(4.0, 3.0, 1.7) * sun, sun);
  float dark = smoothstep(0.08, 0.18, -SUN_DIRECTION.y);
  if (dark > 0.0) {
    float near = dot(direction, KEY_DIRECTION);
    float moon = smoothstep(0.99945, 0.99958, near);
    float halo = smoothstep(0.94, 1.0, near);
    light += dark * vec4(vec3(0.75, 0.85, 1.0) * (moon + 0.09 * halo * halo * halo * halo + stars(direction)), 0.7 * moon);
  }
  return light;
}

vec3 sea(vec3 direction, vec3 surface, vec2 ripple) {
  vec3 mirrored = reflect(direction, normalize(vec3(ripple.x, 1.0, ripple.y)));
  mirrored.y = abs(mirrored.y);
  float grazing = 1.0 - mirrored.y;
  float fresnel = 0.04 + 0.8 * grazing * grazing * grazing * grazing * grazing;
  vec3 deep = vec3(0.02, 0.2, 0.34) * (SHADE_LIGHT + 0.5 * KEY_LIGHT * KEY_DIRECTION.y + 0.06);
  vec3 glitter = KEY_LIGHT * 1.6 * smoothstep(0.985, 0.999, dot(mirrored, KEY_DIRECTION));
  vec4 air = haze(surface);
  return (mix(deep, skyColour(mirrored), fresnel) + glitter) * air.a + air.rgb;
}

void main() {
  vec2 onScreen = (uv * 2.0 - 1.0) * vec2(rightAndHalfWidth.w, upAndHalfHeight.w);
  vec3 direction = normalize(CAMERA_FORWARD + CAMERA_RIGHT * onScreen.x + CAMERA_UP * onScreen.y);
  bool above = direction.y > -0.001;
  vec3 surface = EYE + direction * ((SEA_LEVEL - EYE.y) / min(direction.y, -0.001));
  float drift = SECONDS / WRAP_SECONDS;
  // One lookup serves both halves, outside any branch, so that its mipmap is chosen soundly.
  vec2 sheetUv = above ? direction.xz / (direction.y + 0.16) * 0.17 + vec2(2.0, 1.0) * drift
    : surface.xz * vec2(0.024, 0.009) + vec2(24.0, 5.0) * drift;
  vec4 pattern = texture(cloudSheet, sheetUv);

  vec4 colour = vec4(0.0);
  if (above) {
    colour = lamp(direction);
    vec3 clear = skyColour(direction);
    colour.rgb += clear;
    float sunward = smoothstep(0.7, 1.0, dot(direction, SUN_DIRECTION));
    vec4 cloud = sheet(direction, pattern, sunward * sunward);
    colour = mix(colour, vec4(cloud.rgb, 0.0), cloud.a * (1.0 - 0.8 * colour.a));
    if (direction.y < BANK_TOP) {
      cloud = bank(direction, sunward);
      colour = mix(colour, vec4(mix(cloud.rgb, clear, 0.2 + 0.4 * sunward), 0.0), cloud.a * (1.0 - 0.8 * colour.a));
    }
  } else {
    colour.rgb = sea(direction, surface, (pattern.gb - 0.5) * 0.55);
  }
  result = vec4(toneMap(colour.rgb) + dither(gl_FragCoord.xy), glowTag(colour.a));
}
#endif
