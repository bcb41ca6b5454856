// Walls with windows, which mirror the sky by day and light up one by one at night.
#include "tiled.glsl"
#include "noise.glsl"
#ifdef HIGH_TIER
#include "rooms.glsl"
#endif

VARYING mediump vec3 mirroredSky;
// Where the reflected ray meets a wall imagined across the street: along it, and up it.
VARYING vec2 mirrorHit;
flat VARYING vec3 varietyLitShop;

#ifdef VERTEX
const float STREET_WIDTH = 30.0;
const vec3 GLASS_TINT = vec3(0.86, 0.92, 1.0);

void main() {
  vec3 position = retreated();
  place(position);
  layTile();
  bool shop = trimAndVariety.w == 0.0;
  varietyLitShop = vec3(trimAndVariety.w * 255.0, shop ? 0.8 + 0.2 * NIGHT : LIT_SHARE, shop);

  vec3 normal = normalAndOpenness.xyz;
  vec3 ray = position - EYE;
  vec3 view = normalize(ray);
  vec3 mirrored = reflect(view, normal);
  float grazing = 1.0 - abs(dot(view, normal));
  mirroredSky = skyColour(vec3(mirrored.x, abs(mirrored.y), mirrored.z)) * GLASS_TINT * (0.5 + 0.75 * grazing * grazing);
  // After dark, glass mirrors the glow of the streets rather than a black sky.
  mirroredSky += SHADE_LIGHT * (0.4 * NIGHT);
  vec3 hit = position + ray * (STREET_WIDTH / max(abs(dot(ray, normal)), STREET_WIDTH * 0.8));
  mirrorHit = vec2(hit.x * normal.z - hit.z * normal.x, hit.y);
#ifdef HIGH_TIER
  lookIntoRoom(ray, normal);
#endif
}
#else
const vec3 ROOM_LIGHT = vec3(1.0, 0.62, 0.24);
const vec3 SCREEN_LIGHT = vec3(0.5, 0.62, 0.75);
const vec3 BLIND = vec3(0.5, 0.44, 0.36);
// Blinds run from this much warmer than the average to as much cooler.
const vec3 BLIND_SPREAD = vec3(0.36, -0.1, -0.36);

// How bright the reflection is: the sky over a ragged skyline, crossed by a glint.
float reflection(float wobble, float distinct) {
  float skyline = 14.0 + 70.0 * fract(floor(mirrorHit.x / 19.0) * 0.618);
  float open = clamp(0.4 * (mirrorHit.y - skyline) + 2.0 * wobble, 0.0, 1.0);
  float glint = clamp(16.0 * abs(fract((mirrorHit.x + mirrorHit.y) / 23.0) - 0.5) - 5.0, 0.0, 1.0);
  return (0.42 + 0.58 * open + 0.2 * glint * distinct) * (0.8 + 0.4 * wobble);
}

void main() {
  vec4 ink = inkHere();
  float litShare = varietyLitShop.y;

  // Panes differ, but settle to their average before they are small enough to shimmer. A shop's are all alike.
  vec2 cells = tileUv * TILE_CELLS;
  vec2 cellsInPixel = fwidth(cells);
  float distinct = clamp(1.5 - 2.0 * max(cellsInPixel.x, cellsInPixel.y), 0.0, 1.0) * (1.0 - varietyLitShop.z);
  float pick = cellHash(floor(cells) + varietyLitShop.x);
  float mood = mix(0.5, fract(pick * 17.0), distinct);
  float height = mix(0.5, fract(cells.y), distinct);
  float blind = 0.55 * step(1.85 - 1.65 * mood, height);
  // Some floors work late and some have gone home, which makes runs of light rather than confetti.
  float busy = fract(floor(cells.y) * 0.38 + varietyLitShop.x * 0.27);
  float lit = mix(litShare, step(pick, litShare * 3.0 * busy * busy), distinct);

  float glass = ink.b * INK_HEADROOM;
  vec3 room = mix(ROOM_LIGHT, SCREEN_LIGHT, step(mood, 0.1)) * ((0.45 + 0.9 * mood) * (0.65 + 0.7 * height));
  vec3 unlit = mirroredSky * reflection(mood, distinct);
#ifdef HIGH_TIER
  if (ON_HIGH_TIER) {
    float near = ramp(0.16, 0.06, max(cellsInPixel.x, cellsInPixel.y)) * distinct;
    vec3 inside = mix(vec3(1.0), roomBehind(fract(cells), pick), near);
    room *= inside;
    unlit += (inside - 1.0 + 0.4 * near) * min(0.2 * unlit + 0.3 * unlit.b * BLIND, unlit);
  }
#endif
  vec3 emitted = mix(unlit, room, lit) * (glass * (1.0 - blind));
  store(ink, (BLIND + BLIND_SPREAD * (pick - 0.4)) * (glass * blind), emitted);
}
#endif
