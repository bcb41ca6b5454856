// The surface from above. Ripples shake the two pictures of water-mirror.glsl, and Fresnel's law mixes them.
#include "water-mesh.glsl"
#include "tags.glsl"
#include "noise.glsl"

VARYING vec4 phases;
VARYING vec4 fromEyeAndLevel;
VARYING vec4 fineAndChopUv;
VARYING vec4 broadUvSwellAndOpenness;
VARYING mediump vec4 air;
// The sky in a ripple that leans away from the eye, and in one that leans toward it.
VARYING mediump vec3 lowSky;
VARYING mediump vec3 highSky;
// The slope that would mirror the key into the eye, how far from it a ripple still glints, and how brightly.
VARYING mediump vec4 glint;
flat VARYING mediump vec4 keyAndSurge;
flat VARYING mediump vec3 daylight;
flat VARYING mediump vec3 foamLight;
flat VARYING vec4 pixelAndRight;

#ifdef VERTEX
const float FINE_TILE = 4.3;
const float CHOP_TILE = 21.0;
const float BROAD_TILE = 130.0;

void main() {
  vec3 position = placeVertex();
  float openness = placeBedAndOpenness.w;
  float metres = distance(position, EYE);
  vec3 direction = (position - EYE) / metres;
  float dip = abs(direction.y);
  // A pixel covers a long thin strip of water. The level of detail is nearer its length than its width.
  float footprint = metres * 2.0 * upAndHalfHeight.w / worldSize.y / pow(dip + 0.015, 0.62);
  fromEyeAndLevel = vec4(position - EYE, log2(footprint * RIPPLE_PIXELS / CHOP_TILE));
  phases = wavePhases(position.xz);
  fineAndChopUv = vec4(ASKEW * position.xz / FINE_TILE + drift(vec2(-61.0, 43.0)), position.xz / CHOP_TILE + drift(vec2(-19.0, 37.0)));
  float swell = waveStrength(placeBedAndOpenness.z) * ramp(7.0, 0.5, footprint) * ramp(600.0, 60.0, metres);
  broadUvSwellAndOpenness = vec4(position.xz * ASKEW / BROAD_TILE + drift(vec2(-9.0, 11.0)), swell, openness);

  air = haze(position);
  lowSky = skyColour(normalize(vec3(direction.x, dip, direction.z)));
  highSky = skyColour(normalize(vec3(direction.x, dip + 0.5, direction.z)));
  vec3 halfway = KEY_DIRECTION - vec3(direction.x, -dip, direction.z);
  // Ripples too small to draw widen the glints and dim them.
  float blurred = ramp(-2.0, 6.0, fromEyeAndLevel.w);
  glint = vec4(-halfway.xz / halfway.y, mix(420.0, 55.0, blurred), mix(9.0, 2.6, blurred));

  keyAndSurge = vec4(KEY_LIGHT * (1.0 + 1.5 * NIGHT), TAU * fract(SECONDS / 5.0));
  daylight = lightOnWater();
  foamLight = 0.9 * SHADE_LIGHT + KEY_LIGHT * (0.4 + 0.4 * KEY_DIRECTION.y) + 0.03;
  pixelAndRight = vec4(worldSize.zw, normalize(CAMERA_RIGHT.xz));
}
#else
uniform mediump sampler2D beneath;
uniform mediump sampler2D mirrored;
out vec4 result;

// Of the chop's level of detail, the fine ripples' is this much coarser, and the broad ones' this much finer.
const float FINE_LEVEL = 2.3;
const float BROAD_LEVEL = -2.6;

// The light that comes up through the surface from a bed at a depth.
vec3 upwelling(vec3 bed, float deep, float openness) {
  vec3 shallows = mix(vec3(0.03, 0.26, 0.2), SHALLOWS, openness);
  vec3 own = mix(shallows, DEEPS, ramp(0.0, 1.0, 1.25 * deep / (deep + 4.5))) * daylight;
  vec3 through = exp(ABSORPTION * -2.4 * deep - 0.1 * deep) * ramp(CLEAR_DEPTH, 4.0, deep);
  return bed * through + own * (1.0 - through.g);
}

void main() {
  float level = fromEyeAndLevel.w;
  float openness = broadUvSwellAndOpenness.w;
  vec4 broad = textureLod(ripples, broadUvSwellAndOpenness.xy, level + BROAD_LEVEL);
  vec4 chop = textureLod(ripples, fineAndChopUv.zw + 0.03 * broad.xy, level);
  vec4 fine = vec4(0.5);
  if (level < 3.5) fine = textureLod(ripples, fineAndChopUv.xy + 0.04 * chop.xy, level + FINE_LEVEL);
  vec2 swell = waveSlope(phases) * broadUvSwellAndOpenness.z;
  vec2 ruffle = (fine.xy - 0.5) * (0.1 + 0.2 * openness) + (chop.xy - 0.5) * (0.06 + 0.36 * openness);
  vec2 slope = swell + ruffle * (0.5 + broad.z) + (broad.xy - 0.5) * (openness * (0.1 + 0.2 * ramp(0.0, 4.0, level)));

  float nearness = inversesqrt(dot(fromEyeAndLevel.xyz, fromEyeAndLevel.xyz));
  vec3 direction = fromEyeAndLevel.xyz * nearness;
  float lean = dot(slope, direction.xz);
  float dip = -direction.y;
  // At a slant the faces that lean away are hidden, which is why a rough sea is darker than the sky at its horizon.
  float facing = max(dip + lean, 0.3 * abs(dip)) + 0.11 * openness * ramp(0.4, 0.0, dip);
  float reflectance = fresnel(clamp(facing * inversesqrt(1.0 + dot(slope, slope)), 0.01, 1.0), 1.0 / WATER_INDEX);

  vec2 uv = gl_FragCoord.xy * pixelAndRight.xy;
  vec2 shake = vec2(dot(slope, pixelAndRight.zw), -lean);
  vec4 below = textureLod(beneath, uv + shake * min(0.5 * nearness, 0.05), 0.0);
  vec4 above = textureLod(mirrored, uv + shake * vec2(0.25, 1.7) * min(abs(dip) + 0.01, 0.2), 0.0);
  vec3 sky = mix(lowSky, highSky, clamp(4.0 * lean + 0.3 * openness, 0.0, 1.0));
  vec3 mirror = sky * (1.0 - above.a) + toLinear(above.rgb) / max(above.a, 0.01);
  float deep = DEEPEST_STORED * (1.0 - below.a) * (1.0 - below.a);
  vec3 colour = upwelling(toLinear(below.rgb) / 0.7, deep, openness);
  // Light comes through the thin top of a wave.
  float crest = dot(WAVE_AMPLITUDES, sin(phases)) * broadUvSwellAndOpenness.z;
  colour += SHALLOWS * daylight * (0.11 * max(0.5 * crest + 2.0 * lean + 0.1, 0.0) * openness);
  colour = mix(colour, mirror, reflectance * ramp(0.0, 0.12, deep));

  vec2 miss = slope - glint.xy;
  float missed = dot(miss, miss);
  float spark = max(1.0 - missed * glint.z, 0.0);
  float sheen = max(1.0 - missed * 9.0, 0.0);
  colour += keyAndSurge.rgb * ((spark * spark * glint.w + 0.3 * sheen * sheen * sheen) * (reflectance + 0.06) * ramp(0.95, 0.65, above.a));

  // A line of foam at the very edge, lace behind it that surges up the shore, and a little on the tallest crests.
  float surge = 0.5 + 0.5 * sin(keyAndSurge.w + 7.0 * deep + 6.0 * broad.z);
  float shore = ramp(0.25 + 1.0 * openness, 0.0, deep);
  float froth = shore * (0.28 + 0.2 * openness + 0.3 * surge * openness + 0.25 * shore * shore);
  froth = max(froth, (crest + 1.4 * broad.z - 1.25) * 0.8);
  float foam = ramp(0.95, 1.15, froth + 0.55 * chop.z + 0.45 * fine.z) * (0.45 + 0.45 * openness) * min(8.0 * max(froth, 0.0), 1.0);
  colour = mix(colour, foamLight, foam);
  result = vec4(toneMap(colour * air.a + air.rgb) + dither(gl_FragCoord.xy), TAG_WATER);
}
#endif
