// Level ground after rain: darker, and a mirror, sharp in puddles and smeared toward the eye between them.
// A level mirror keeps a ray in its upright plane, and walls are upright. So one look at the depth near the horizon
// says how far off the wall in that plane is, and the mirrored point follows with no marching.
#include "light.glsl"
#include "surface-buffers.glsl"
#include "noise.glsl"

// What a metre upward adds to a point's (pixel * metres ahead, metres ahead); then the wetness.
flat VARYING vec4 upwardAndWetness;

#ifdef VERTEX
void carryWetness() {
  vec3 upward = viewProjection[1].xyw;
  upwardAndWetness = vec4(0.5 * (upward.xy + upward.z) * worldSize.xy, upward.z, WETNESS);
}
#else
#ifdef HIGH_TIER
const int MIRROR_TAPS = 8;
#else
const int MIRROR_TAPS = 1;
#endif
const float FURTHEST_MIRRORED = 500.0;

// The slope of the ring that the latest drop has made in this patch of ground.
float dropRing(vec2 ground) {
  vec2 cell = floor(ground * 1.7);
  float pick = cellHash(cell);
  float age = fract(SECONDS * 1.5 + pick * 7.0);
  float outside = length(ground * 1.7 - cell - 0.35 - 0.3 * pick) - 0.34 * age;
  return max(1.0 - 22.0 * abs(outside), 0.0) * (1.0 - age);
}

// `view` reaches one metre ahead, and w is its length. `light` is what falls on the ground, and stands in for what falls
// on the things mirrored.
vec3 wetGround(vec3 dry, vec3 position, vec4 view, float ahead, vec3 light, vec3 sky, sampler2D depths, mediump sampler2D colours) {
  vec3 grain = textureLod(cloudSheet, position.xz * 0.034, 0.0).rgb;
  float wetness = upwardAndWetness.w;
  float puddle = ramp(0.5, 0.58, grain.r + 0.3 * wetness - 0.3);

  vec2 last = worldSize.xy - 1.0;
  vec3 here = vec3(gl_FragCoord.xy, 1.0);
  vec3 lift = upwardAndWetness.xyz * -view.y;
  vec3 probe = here + 1.12 * lift;
  float wall = inverseDepth(texelFetch(depths, ivec2(clamp(probe.xy / probe.z, vec2(0.0), last)), 0).r) * probe.z;
  float beyond = 1.0 - ahead * clamp(wall, 1.0 / FURTHEST_MIRRORED, 1.0 / ahead);

  // 2 is a true mirror. The grain of the ground shakes it, and more lookups can afford to smear it too.
  float bounce = 2.0 + (1.9 - 1.5 * puddle) * (grain.g - 0.5);
#ifdef HIGH_TIER
  float ring = dropRing(position.xz) * RAIN * ramp(22.0, 8.0, ahead);
  float smear = (0.62 - 0.55 * puddle) / float(MIRROR_TAPS);
  bounce += 0.3 * ring - smear * (0.6 * float(MIRROR_TAPS) - 0.5 - 255.0 * dither(here.xy));
#else
  const float smear = 0.0;
#endif
  vec3 mirrored = vec3(0.0);
  for (int tap = 0; tap < MIRROR_TAPS; tap++) {
    vec3 hit = here + lift * ((bounce + smear * float(tap)) * beyond);
    vec2 pixel = hit.xy / max(hit.z, 0.01);
    ivec2 texel = ivec2(clamp(pixel, vec2(0.0), last));
    vec4 paint = texelFetch(colours, texel, 0);
    float solid = texelFetch(depths, texel, 0).r < 1.0 ? clamp(0.03 * (last.y - pixel.y), 0.0, 1.0) : 0.0;
    mirrored += mix(sky, paintColour(paint) * mix(0.42 * light, vec3(1.9), paint.a), solid);
  }

  float grazing = 1.0 + view.y / view.w;
  grazing *= grazing;
  float gloss = (0.2 + 0.7 * grazing * grazing) * (0.42 * wetness + 0.58 * puddle);
  vec3 wet = dry * ((1.0 - 0.5 * wetness) * (1.0 - gloss)) + mirrored * (gloss / float(MIRROR_TAPS));
#ifdef HIGH_TIER
  wet += (sky + 0.3 * light) * (0.16 * ring);
#endif
  return wet;
}
#endif
