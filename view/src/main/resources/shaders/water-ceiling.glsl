// At half the world's density, what a diver would see with no scenery in the way: the surface from below, with Snell's
// window in it, through haze. Alpha holds the god rays.
#include "screen-grid.glsl"
#include "water.glsl"
#include "skyline-blocks.glsl"

VARYING vec4 rayAndLensDepth;
VARYING vec4 uvAndLapping;
VARYING mediump vec3 glow;
// What the surface mirrors outside the window, and the sky that flat water would show inside it.
VARYING mediump vec3 mirroredDeep;
VARYING mediump vec3 sky;
flat VARYING mediump vec4 wallLightAndNight;
flat VARYING vec4 drifts;
flat VARYING vec4 eyeAndRoughness;
flat VARYING vec4 keySlantAndTop;

#ifdef VERTEX
void main() {
  vec3 ray = gridRay();
  vec3 direction = normalize(ray);
  rayAndLensDepth = vec4(ray, lensDepth(ray));
  uvAndLapping = vec4((0.5 + 0.5 * gl_Position.xy) * worldSize.xy * worldSize.zw, lappingPhases(ray));
  glow = waterGlow(direction, rayAndLensDepth.w);
  vec3 bed = vec3(0.08, 0.42, 0.42) * lightInWater();
  mirroredDeep = mix(1.1 * waterGlow(direction * vec3(1.0, -0.1, 1.0), 0.0), bed, ramp(16.0, 0.0, SEA_LEVEL - bedUnderEye.z));
  vec2 level = direction.xz * min(WATER_INDEX, 0.98 / (length(direction.xz) + 1e-4));
  vec3 leaving = vec3(level, sqrt(1.0 - dot(level, level))).xzy;
  float sunward = max(dot(leaving, KEY_DIRECTION), 0.0);
  sky = skyColour(leaving) * vec3(0.75, 1.1, 1.0) + vec3(0.2, 0.55, 0.55) * lightInWater() + KEY_LIGHT * (0.25 * pow(sunward, 8.0) + 1.2 * pow(sunward, 60.0));
  wallLightAndNight = vec4(1.5 * lightOnBlocks(CAMERA_FORWARD), NIGHT);
  drifts = vec4(drift(vec2(-19.0, 37.0)), drift(vec2(-61.0, 43.0)));
  vec3 key = keyUnderWater();
  vec2 slant = 0.7 * key.xz / key.y;
  keySlantAndTop = vec4(slant, (EYE.xz + slant * (SEA_LEVEL - EYE.y)) * 0.04 + drifts.xy);
  eyeAndRoughness = vec4(EYE, 0.65 + 0.35 * bedUnderEye.w);
}
#else
uniform sampler2D depth;
out vec4 result;

// A lens that is half under sees the surface edge on. It is shown as from a little deeper, in a band of the lens this high.
const float UNDERSIDE_BAND = 0.075;
const float LEAST_DEPTH = 0.8;

// The sky and the skyline along a ray that has left the water.
vec3 inTheAir(vec3 from, vec2 level, float lean) {
  float across = dot(level, level);
  vec3 stride = vec3(level, sqrt(max(1.0 - across, 0.001))).xzy * inversesqrt(across + 1e-6);
  ivec2 texel;
  vec2 block = firstBlock(from, stride.xz, stride.y, texel);
  // Clouds wobble across the window.
  vec3 open = sky * (1.15 + 0.8 * ramp(0.55, 0.7, textureLod(cloudSheet, 0.4 * level, 1.0).r) + 1.6 * lean);
  return mix(open, blockColour(texel, from + stride * block.x, wallLightAndNight.rgb, wallLightAndNight.w), 0.7 * block.y);
}

vec3 ceiling(vec3 direction, float lens) {
  direction.y = max(direction.y, 3.8 * (UNDERSIDE_BAND - lens));
  float rise = max(direction.y, 0.002);
  float metres = min(max(lens, LEAST_DEPTH) / rise, UNDERWATER_SIGHT);
  vec3 at = eyeAndRoughness.xyz + direction * metres;
  float level = wholeLevel(0.5 * log2(metres * metres * 0.001 / rise));
  vec2 chop = textureLod(ripples, at.xz / 21.0 + drifts.xy, level).xy - 0.5;
  vec2 fine = textureLod(ripples, ASKEW * at.xz / 4.3 + drifts.zw, level + 2.0).xy - 0.5;
  vec2 slope = (0.55 * chop + 0.24 * fine) * eyeAndRoughness.w;
  float lean = -dot(slope, direction.xz);
  float facing = clamp(direction.y + lean, 0.01, 1.0);
  // Ripples that lean toward the eye catch the light from above, in streaks.
  vec3 colour = mirroredDeep * max(1.0 + 2.5 * lean + 1.2 * facing, 0.6) + sky * vec3(0.16, 0.22, 0.22) * ramp(0.05, 0.1, lean);
  float passing = 1.0 - fresnel(facing, WATER_INDEX);
  if (passing > 0.01) {
    // A pixel holds ripples at many slopes, which softens the rim, and by more for red.
    vec3 soft = min((facing - 0.66) * vec3(7.0, 10.0, 12.0), passing);
    colour = mix(colour, inTheAir(at, direction.xz * WATER_INDEX + 0.6 * slope, lean), soft);
  }
  return mix(glow, colour, throughWater(metres, lens) * ramp(0.0, 0.04, direction.y));
}

// Shafts stand on rings round the beam that passes through the eye. Each is as bright as the ripples at its top make it.
float godRays(vec3 direction, float clear) {
  const vec3 RADII = vec3(4.0, 7.5, 14.0);
  vec2 outward = direction.xz - keySlantAndTop.xy * direction.y;
  vec3 metres = RADII * inversesqrt(dot(outward, outward) + 1e-4);
  vec3 deep = SEA_LEVEL - eyeAndRoughness.y - direction.y * metres;
  outward *= 0.04;
  vec3 focus = vec3(
    textureLod(ripples, keySlantAndTop.zw + outward * metres.x, 2.0).a,
    textureLod(ripples, keySlantAndTop.zw + outward * metres.y, 2.0).a,
    textureLod(ripples, keySlantAndTop.zw + outward * metres.z, 2.0).a);
  return dot(max(focus - 0.15, 0.0), clamp(min(clear - metres, deep) / 2.8, 0.0, 1.0) / (0.9 + 0.02 * deep * deep));
}

void main() {
  float stretch = length(rayAndLensDepth.xyz);
  vec3 direction = rayAndLensDepth.xyz / stretch;
  float clear = stretch / inverseDepth(textureLod(depth, uvAndLapping.xy, 0.0).r);
  float lens = max(rayAndLensDepth.w + lapping(uvAndLapping.zw), 0.0);
  result = vec4(sqrt(max(0.5 * ceiling(direction, lens), 0.0)), godRays(direction, clear));
}
#endif
