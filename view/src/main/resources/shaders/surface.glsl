// Every surface of the scenery. Whatever varies slowly is worked out at the vertices.
#include "light.glsl"
#include "tags.glsl"
#include "noise.glsl"

VARYING vec3 offsetPosition;
VARYING vec2 tileUv;
flat VARYING vec3 layerVarietyTag;
VARYING mediump vec3 tint;
VARYING mediump vec3 trim;
VARYING mediump vec4 ambientAndKey;
VARYING mediump vec4 air;
#ifndef CUT_OUT
VARYING mediump vec3 mirroredSky;
// Where the reflected ray meets a wall imagined across the street: along it, and up it.
VARYING vec2 mirrorHit;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec4 normalAndOpenness;
layout(location = 2) in vec2 packedUv;
layout(location = 3) in vec4 tintAndLayer;
layout(location = 4) in vec4 trimAndVariety;
layout(location = 5) in vec4 retreatAndReach;

const float STREET_WIDTH = 30.0;

void main() {
  vec3 position = restPosition;
  if (retreatAndReach.w > 0.0) {
    float share = distance(position, EYE) / (retreatAndReach.w * REACH_RANGE * REACH_SCALE);
    position += retreatAndReach.xyz * (RETREAT_RANGE * smoothstep(0.76, 0.97, share));
  }
  vec3 normal = normalAndOpenness.xyz;
  float openness = abs(normalAndOpenness.w);
  bool soft = normalAndOpenness.w < 0.0;
#ifdef CUT_OUT
  float gust = SECONDS * TAU / 4.0 + dot(position, vec3(0.21, 0.33, 0.17));
  position.xz += trimAndVariety.w * 0.22 * vec2(sin(gust), 0.6 * sin(1.5 * gust + 1.0));
#else
  vec3 ray = position - EYE;
  vec3 view = normalize(ray);
  vec3 mirrored = reflect(view, normal);
  float grazing = 1.0 - abs(dot(view, normal));
  mirroredSky = skyColour(vec3(mirrored.x, abs(mirrored.y), mirrored.z)) * (0.42 + 0.5 * grazing * grazing);
  vec3 hit = position + ray * (STREET_WIDTH / max(abs(dot(ray, normal)), STREET_WIDTH * 0.8));
  mirrorHit = vec2(hit.x * normal.z - hit.z * normal.x, hit.y);
#endif
  gl_Position = viewProjection * vec4(position, 1.0);

  offsetPosition = position + normal * SHADOW_OFFSET;
  tileUv = packedUv * UV_RANGE;
  layerVarietyTag = vec3(vec2(tintAndLayer.w, trimAndVariety.w) * 255.0, soft ? TAG_SOFT : TAG_PLAIN);
  tint = toLinear(tintAndLayer.rgb) * INK_HEADROOM;
  trim = toLinear(trimAndVariety.rgb) * INK_HEADROOM;
  float key = soft ? smoothstep(-0.55, 0.6, dot(normal, KEY_DIRECTION)) : keyBand(normal);
  ambientAndKey = vec4(ambientLight(normal) * openness, key * (0.4 + 0.6 * openness));
  air = haze(position);
}
#else
uniform sampler2DArray tiles;
out vec4 result;

const vec3 ROOM_LIGHT = vec3(1.0, 0.68, 0.29);
const vec3 SCREEN_LIGHT = vec3(0.55, 0.75, 1.0);
const vec3 BLIND = vec3(0.62, 0.55, 0.45);
const float CONTACT_RADIUS = 1.0;

#ifndef CUT_OUT
// A pane's light, and in alpha how much of it glows. Panes differ, but settle to their average before they shimmer.
vec4 pane(vec3 light, float distinct) {
  vec2 cells = tileUv * TILE_CELLS;
  float variety = layerVarietyTag.y;
  float pick = cellHash(floor(cells) + variety * vec2(7.0, 3.0));
  float mood = mix(0.5, fract(pick * 17.0), distinct);

  float skyline = 14.0 + 70.0 * cellHash(vec2(floor(mirrorHit.x / 19.0), 5.0));
  float open = smoothstep(-1.5, 1.5, mirrorHit.y + 5.0 * mood - skyline);
  float glint = smoothstep(0.3, 0.36, abs(fract((mirrorHit.x + mirrorHit.y) / 23.0) - 0.5));
  vec3 colour = mirroredSky * vec3(0.62, 0.86, 1.0) * (mix(0.36, 1.0, open) + 0.2 * glint * distinct) * (0.75 + 0.5 * mood);

  float height = fract(cells.y);
  float shop = step(variety, 0.5);
  float blind = step(2.3 - 2.0 * mood, height + 0.1) * distinct * (1.0 - shop);
  colour = mix(colour, BLIND * light, 0.6 * blind);

  float lit = mix(mix(LIT_SHARE, step(pick, LIT_SHARE), distinct), 0.3 + 0.7 * NIGHT, shop);
  vec3 room = mix(ROOM_LIGHT, SCREEN_LIGHT, step(mood, 0.12) * (1.0 - shop));
  room *= mix((0.35 + 0.9 * mood) * (0.6 + 0.7 * height) * (1.0 - 0.35 * blind), 0.95, shop);
  return vec4(mix(colour, room, lit), lit * 0.3 * NIGHT);
}
#endif

void main() {
  vec4 ink = texture(tiles, vec3(tileUv, layerVarietyTag.x));
#ifdef CUT_OUT
  if (ink.a < 0.42) discard;
  ink.rg /= ink.a;
#else
  vec2 tilesInPixel = fwidth(tileUv);
#endif

  vec3 light = ambientAndKey.rgb;
  if (ambientAndKey.a > 0.0) {
    light += KEY_LIGHT * (ambientAndKey.a * castShadow(offsetPosition));
  }
  if (offsetPosition.y < LAMP_HEIGHT) {
    vec4 street = streetLight(offsetPosition);
    light = (light + street.rgb) * street.a;
  }
  vec3 fromFeet = (offsetPosition - heroFeet.xyz - vec3(0.0, SHADOW_OFFSET, 0.0)) * vec3(1.0, 0.4, 1.0);
  float contact = max(1.0 - dot(fromFeet, fromFeet) / (CONTACT_RADIUS * CONTACT_RADIUS), 0.0);
  light *= 1.0 - 0.6 * contact * contact * contact;

  vec3 colour = (ink.r * tint + ink.g * trim) * light;
  float tag = layerVarietyTag.z;
#ifndef CUT_OUT
  if (ink.b + ink.a > 0.01) {
    vec4 glass = pane(light, 1.0 - smoothstep(0.1, 0.3, max(tilesInPixel.x, tilesInPixel.y))) * (ink.b * INK_HEADROOM);
    float shine = ink.a * (0.12 + 0.88 * NIGHT);
    colour += glass.rgb + trim * shine;
    tag = glowTag(min(glass.a + shine, 1.0) * air.a);
  }
#endif
  result = vec4(toneMap(colour * air.a + air.rgb) + dither(gl_FragCoord.xy), tag);
}
#endif
