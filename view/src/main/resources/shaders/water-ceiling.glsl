// At half the world's density, what a diver would see with no scenery in the way: the surface from below, with Snell's
// window in it, through haze. Alpha holds the god rays.
#include "carried-light.glsl"
#include "screen-grid.glsl"
#include "water.glsl"
#include "skyline-blocks.glsl"
#include "clouds.glsl"

VARYING vec4 rayAndLensDepth;
VARYING vec2 uv;
VARYING mediump vec3 glow;
// What the surface mirrors outside the window.
VARYING mediump vec3 mirroredDeep;
VARYING mediump vec3 wallLight;
flat VARYING vec4 drifts;
flat VARYING float openness;
flat VARYING vec3 keySlantAndStrength;

#ifdef VERTEX
void main() {
  vec3 ray = gridRay();
  vec3 direction = normalize(ray);
  rayAndLensDepth = vec4(ray, lensDepth(ray));
  uv = (0.5 + 0.5 * gl_Position.xy) * worldSize.xy * worldSize.zw;
  glow = waterGlow(direction, rayAndLensDepth.w);
  vec3 bed = vec3(0.07, 0.27, 0.22);
  mirroredDeep = mix(0.85 * waterGlow(direction * vec3(1.0, -0.3, 1.0), 0.0), bed * lightOnWater(), ramp(14.0, 0.0, SEA_LEVEL - bedUnderEye.z));
  wallLight = lightOnBlocks(direction);
  drifts = vec4(drift(vec2(-19.0, 37.0)), drift(vec2(-61.0, 43.0)));
  vec3 key = keyUnderWater();
  keySlantAndStrength = vec3(0.7 * key.xz / key.y, waveStrength(bedUnderEye.z));
  openness = bedUnderEye.w;
  carryLight();
}
#else
uniform sampler2D depth;
out vec4 result;

const int RAY_RINGS = 4;

// The sky and the skyline along a ray that has left the water.
vec3 inTheAir(vec3 from, vec3 ray) {
  vec3 stride = ray / max(length(ray.xz), 1e-3);
  ivec2 texel;
  vec2 block = firstBlock(from, stride.xz, stride.y, texel);
  float sunward = max(dot(ray, KEY_DIRECTION), 0.0);
  vec3 sky = 1.3 * skyWithClouds(ray) + 0.55 * wallLight + KEY_LIGHT * (0.35 * pow(sunward, 8.0) + 3.0 * pow(sunward, 150.0));
  return mix(sky, blockColour(texel, from + stride * block.x, 1.5 * wallLight, NIGHT), 0.7 * block.y);
}

vec3 ceiling(vec3 direction, float deep) {
  float rise = max(direction.y, 0.002);
  float metres = min(deep / rise + NEAR_PLANE, UNDERWATER_SIGHT);
  vec3 at = EYE + direction * metres;
  float level = wholeLevel(log2(metres * 0.035 / sqrt(rise)));
  vec2 chop = textureLod(ripples, at.xz / 21.0 + drifts.xy, level).xy - 0.5;
  vec2 fine = textureLod(ripples, ASKEW * at.xz / 4.3 + drifts.zw, level + 2.0).xy - 0.5;
  vec2 slope = waveSlope(at.xz, vec4(keySlantAndStrength.z)) + (0.5 * chop + 0.22 * fine) * (0.65 + 0.35 * openness);
  vec3 down = normalize(vec3(slope, -1.0).xzy);
  float facing = clamp(-dot(direction, down), 0.01, 1.0);
  // A pixel holds ripples at many slopes, so the rim is the mean of three, a little apart for each colour.
  vec3 passing = 1.0 - vec3(
    fresnel(max(facing - 0.05, 0.01), WATER_INDEX), fresnel(facing, WATER_INDEX), fresnel(min(facing + 0.06, 1.0), WATER_INDEX));
  passing = passing * mat3(0.4, 0.35, 0.25, 0.33, 0.34, 0.33, 0.27, 0.33, 0.4);
  vec3 colour = mirroredDeep * max(1.1 + 2.0 * dot(slope, -direction.xz) + 1.2 * facing, 0.7);
  if (passing.b > 0.0) {
    vec3 along = (direction + down * facing) * WATER_INDEX;
    vec3 ray = along - down * sqrt(max(1.0 - dot(along, along), 0.0));
    colour = mix(colour, inTheAir(at, normalize(vec3(ray.x, max(ray.y, 0.03), ray.z))), passing);
  }
  return mix(glow, colour, throughWater(metres, deep) * ramp(0.0, 0.03, direction.y));
}

// Shafts stand on rings round the beam that passes through the eye. Each is as bright as the ripples at its top make it.
float godRays(vec3 direction, float clear) {
  vec2 outward = direction.xz - keySlantAndStrength.xy * direction.y;
  float metresToRing = inversesqrt(dot(outward, outward) + 1e-4);
  vec2 top = EYE.xz + keySlantAndStrength.xy * (SEA_LEVEL - EYE.y);
  float sum = 0.0;
  float radius = 4.0;
  for (int i = 0; i < RAY_RINGS; i++) {
    float metres = radius * metresToRing;
    float deep = SEA_LEVEL - EYE.y - direction.y * metres;
    float focus = textureLod(ripples, (top + outward * metres) * 0.04 + drifts.xy, 2.0).a;
    sum += max(focus - 0.13, 0.0) * ramp(0.0, 3.0, clear - metres) * ramp(0.0, 2.5, deep) / (1.0 + 0.015 * deep * deep);
    radius *= 1.7;
  }
  return 0.9 * sum;
}

void main() {
  float stretch = length(rayAndLensDepth.xyz);
  vec3 direction = rayAndLensDepth.xyz / stretch;
  float clear = stretch / inverseDepth(textureLod(depth, uv, 0.0).r);
  result = vec4(sqrt(max(0.5 * ceiling(direction, max(rayAndLensDepth.w, 0.0)), 0.0)), godRays(direction, clear));
}
#endif
