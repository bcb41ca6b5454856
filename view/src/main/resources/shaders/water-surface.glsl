// The surface from above. Ripples shake the two pictures of water-mirror.glsl, and Fresnel's law mixes them.
#include "water-mesh.glsl"
#include "clouds.glsl"
#include "tags.glsl"
#include "noise.glsl"

// The slope of the waves, their height, and how near they are to breaking.
VARYING mediump vec4 swellAndCrest;
VARYING vec4 fromEyeAndLevel;
VARYING vec4 fineAndChopUv;
VARYING vec3 broadUvAndOpenness;
VARYING mediump vec4 air;
// The sky in a ripple that leans away from the eye, and in one that leans toward it.
VARYING mediump vec3 lowSky;
VARYING mediump vec3 highSky;
// The slope that would mirror the key into the eye, how far from it a ripple still glints, and how brightly.
VARYING mediump vec4 glint;
flat VARYING mediump vec4 keyAndSurge;
flat VARYING mediump vec4 crestGlowAndLampGain;
flat VARYING mediump vec3 white;
flat VARYING vec4 pixelAndRight;
flat VARYING vec2 lastUv;

#ifdef VERTEX
const float FINE_TILE = 4.7;
const float CHOP_TILE = 21.0;
const float BROAD_TILE = 150.0;

void main() {
  vec3 position = placeVertex();
  // Wind roughens open water, and rain any water.
  float openness = placeBedAndOpenness.w * (1.0 + 0.5 * STORM) + 0.3 * RAIN;
  float metres = distance(position, EYE);
  vec3 direction = (position - EYE) / metres;
  float dip = abs(direction.y);
  // A pixel covers a long thin strip of water. The level of detail is nearer its length than its width.
  float footprint = metres * 2.0 * upAndHalfHeight.w / worldSize.y / sqrt(dip + 0.015);
  fromEyeAndLevel = vec4(position - EYE, log2(0.8 * footprint * RIPPLE_PIXELS / CHOP_TILE));
  // A wave drops out where the cells grow too wide for it.
  vec4 shares = clamp(2.0 - 0.15 * metres * sqrt(WAVE_PER_X * WAVE_PER_X + WAVE_PER_Z * WAVE_PER_Z), 0.0, 1.0);
  shares *= waveStrength(placeBedAndOpenness.z);
  float crest = dot(WAVE_AMPLITUDES * shares, sin(wavePhases(position.xz)));
  swellAndCrest = vec4(waveSlope(position.xz, shares) * (1.0 + 1.6 * STORM), crest, STORM * placeBedAndOpenness.w * ramp(-0.3, 0.9, crest));
  fineAndChopUv = vec4(ASKEW * position.xz / FINE_TILE + drift(vec2(-61.0, 43.0)), position.xz / CHOP_TILE + drift(vec2(-19.0, 37.0)));
  broadUvAndOpenness = vec3(position.xz * ASKEW / BROAD_TILE + drift(vec2(-9.0, 11.0)), openness);

  air = haze(position);
  lowSky = skyWithClouds(normalize(vec3(direction.x, dip, direction.z)));
  highSky = skyColour(normalize(vec3(direction.x, dip + 0.5, direction.z)));
  vec3 halfway = KEY_DIRECTION - vec3(direction.x, -dip, direction.z);
  // Ripples too small to draw widen the glints and dim them.
  float blurred = ramp(-2.0, 6.0, fromEyeAndLevel.w);
  glint = vec4(-halfway.xz / halfway.y, mix(260.0, 40.0, blurred), mix(11.0, 3.0, blurred));

  keyAndSurge = vec4(KEY_LIGHT * (1.0 + 1.5 * NIGHT), fract(SECONDS / 5.0));
  crestGlowAndLampGain = vec4(mix(vec3(0.008, 0.17, 0.2), vec3(0.035, 0.1, 0.095), OVERCAST) * lightInWater(), 9.0 * ramp(0.6, 1.0, NIGHT));
  white = foamLight();
  lastUv = (worldSize.xy - 2.0) * worldSize.zw;
  pixelAndRight = vec4(worldSize.zw, normalize(CAMERA_RIGHT.xz));
}
#else
uniform mediump sampler2D beneath;
uniform mediump sampler2D mirrored;
out vec4 result;

// Of the chop's level of detail, the fine ripples' is this much coarser, and the broad ones' this much finer.
const float FINE_LEVEL = 2.0;
const float BROAD_LEVEL = -3.0;
const float TINY_LEVEL = 4.0;
const float TINY_REACH = 17.0;

void main() {
  float level = wholeLevel(fromEyeAndLevel.w);
  float openness = broadUvAndOpenness.z;
  float nearness = inversesqrt(dot(fromEyeAndLevel.xyz, fromEyeAndLevel.xyz));
  // One lookup serves the broad ripples far off and the tiniest close by. Each fades out before the other takes over.
  float closeness = nearness * TINY_REACH - 1.0;
  vec3 where = closeness > 0.0 ? vec3(fineAndChopUv.yx * 3.0, level + TINY_LEVEL) : vec3(broadUvAndOpenness.xy, level + BROAD_LEVEL);
  vec4 below = texelFetch(beneath, ivec2(0.5 * gl_FragCoord.xy), 0);
  bool seen = below.a > 0.5 * BENEATH_DEEP;
  vec3 broad = vec3(0.0);
  vec3 chop = vec3(0.0);
  vec3 fine = vec3(0.0);
  if (seen) {
    broad = (textureLod(ripples, where.xy, where.z).xyz - 0.5) * min(1.6 * abs(closeness), 1.0);
    chop = textureLod(ripples, fineAndChopUv.zw + 0.01 * broad.xy, level).xyz - 0.5;
    if (level < 4.0) fine = textureLod(ripples, fineAndChopUv.xy, level + FINE_LEVEL).xyz - 0.5;
  }
  vec2 ruffle = fine.xy * (0.12 + 0.36 * openness) + chop.xy * (0.05 + 0.45 * openness);
  vec2 slope = swellAndCrest.xy + ruffle * (1.0 + broad.z) + broad.xy * (0.32 * openness);

  float lean = dot(slope, fromEyeAndLevel.xz) * nearness;
  float dip = abs(fromEyeAndLevel.y) * nearness;
  // At a slant the faces that lean away are hidden, which is why a rough sea is darker than the sky at its horizon.
  float facing = max(lean - fromEyeAndLevel.y * nearness, 0.3 * dip) + openness * max(0.11 - 0.28 * dip, 0.0);
  float reflectance = fresnel(min(facing + 0.002, 1.0), 1.0 / WATER_INDEX);

  vec2 uv = gl_FragCoord.xy * pixelAndRight.xy;
  vec2 shake = vec2(dot(slope, pixelAndRight.zw), -lean);
  if (below.a > 1.5 * BENEATH_DEEP) below = textureLod(beneath, min(uv + shake * min(0.4 * nearness, 0.04), lastUv), 0.0);
  vec4 above = vec4(0.0);
  if (seen) above = textureLod(mirrored, min(uv + shake * vec2(0.16, 1.3) * min(dip + 0.01, 0.2), lastUv), 0.0);
  vec3 sky = mix(lowSky, highSky, clamp(4.0 * lean + 0.3 * openness, 0.0, 1.0));
  vec3 mirror = sky * (1.0 - above.a) + toLinear(above.rgb) * (1.0 / (above.a + 0.004));
  // Lamps and the sky are far brighter than a picture can hold, so they show even where little is mirrored.
  mirror *= min(1.0 + crestGlowAndLampGain.a * mirror.r, max(0.6 / reflectance, 1.0));
  float shore = ramp(BENEATH_SHALLOW, 1.0, below.a);
  reflectance = (reflectance + clamp(-2.5 * lean - 0.25 * openness, 0.0, 0.17) * min(3.0 * dip, 0.9)) * min(12.0 - 12.0 * shore, 1.0);
  // Light comes through the thin top of a wave, and through each ripple that faces the eye.
  float thin = (max(0.4 * swellAndCrest.z + 0.3, 0.0) + clamp(5.0 * lean - 0.2, 0.0, 0.55)) * openness;
  vec3 colour = mix(toLinear(below.rgb) + crestGlowAndLampGain.rgb * thin, mirror, reflectance);

  vec2 miss = slope - glint.xy;
  vec2 sparkAndSheen = max(1.0 - dot(miss, miss) * vec2(glint.z, 8.0), 0.0);
  float shine = dot(sparkAndSheen * sparkAndSheen, vec2(glint.w, 0.4));
  colour += keyAndSurge.rgb * (shine * (reflectance + 0.06) * ramp(0.95, 0.65, above.a));

  // A line of foam at the very edge, and lace behind it in bands that run up the shore. A storm breaks the crests too.
  float surge = abs(fract(keyAndSurge.w - 1.6 * shore + broad.z) - 0.5);
  shore = max(shore, swellAndCrest.w * (0.6 + broad.z));
  float froth = shore * (0.1 + 0.45 * shore + openness * (surge + 0.15));
  float foam = clamp(4.0 * (froth + 0.6 * chop.z + 0.8 * fine.z) - 1.5, 0.0, shore) * min(0.6 + 0.5 * openness, 0.95);
  // Open water carries veins of old foam on its crests, and its steepest ripples flash.
  float vein = 0.016 + 0.008 * swellAndCrest.z - 0.016 * nearness - abs(chop.z + 0.45 * fine.z + 0.2 * broad.z - 0.14);
  foam = max(foam, min(max(150.0 * vein, -40.0 * lean - 9.5 - 60.0 * nearness), 0.8) * min(openness, 1.0));
  result = vec4(toneMap(mix(colour, white, foam) * air.a + air.rgb) + dither(gl_FragCoord.xy), TAG_FAR);
}
#endif
