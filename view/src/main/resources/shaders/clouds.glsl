// The sheet of cloud overhead, for the sky and for whatever mirrors it.
#include "light.glsl"

// The sheet curves down to the horizon.
vec2 cloudUv(vec3 direction) {
  return direction.xz / (max(direction.y, -0.02) + 0.24) * 0.26 + vec2(2.0, 1.0) * (SECONDS / WRAP_SECONDS);
}

// How much of the sky a density of the sheet hides. Overcast lets ever thinner parts count.
float cloudBody(float density, float overcast) {
  return ramp(0.6, 0.66 + 0.12 * overcast, density + 0.5 * overcast);
}

// Clouds stay lit after the street has lost the sun.
vec3 cloudLight() {
  return mix(0.5 * KEY_LIGHT + 0.75 * sunwardHorizon.rgb, 0.75 * midSkyColour.rgb + 0.4 * sunwardHorizon.rgb, OVERCAST);
}

vec3 cloudShade() {
  return mix(0.62 * midSkyColour.rgb + 0.2 * leewardHorizon.rgb + 0.12 * SHADE_LIGHT, 0.8 * zenithColour.rgb, OVERCAST);
}

// The sky with its clouds softened, at one lookup. It reads uniforms, so prefer the vertex stage.
vec3 skyWithClouds(vec3 direction) {
  float density = textureLod(cloudSheet, cloudUv(direction), 2.0).r;
  vec3 cloud = mix(cloudLight(), cloudShade(), ramp(0.6 - 0.3 * OVERCAST, 0.9 - 0.2 * OVERCAST, density));
  return mix(skyColour(direction), cloud, 0.9 * cloudBody(density, OVERCAST) * ramp(0.04, 0.3, direction.y));
}

// How far the night's lights have come out, from 0 to 1.
float darkness() {
  return smoothstep(0.06, 0.18, -SUN_DIRECTION.y);
}

// The share of the sun, moon and stars that rain cloud lets through.
float openSky() {
  return 1.0 - smoothstep(0.25, 0.75, OVERCAST);
}

// A step across the screen from a direction. A disc laid out so stays round at the edge of a wide view.
vec3 acrossScreen(vec3 direction, vec2 offset) {
  return direction + (CAMERA_RIGHT * offset.x + CAMERA_UP * offset.y) * max(dot(direction, CAMERA_FORWARD), 0.0);
}
