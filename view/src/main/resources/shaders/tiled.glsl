// What the two solid, tiled finishes share.
#include "surface.glsl"

VARYING vec2 tileUv;
VARYING mediump vec3 tint;
flat VARYING mediump vec4 trimAndPower;
flat VARYING float layer;

#ifdef VERTEX
void layTile() {
  tileUv = packedUv * UV_RANGE;
  layer = tintAndLayer.w * 255.0;
  tint = toLinear(tintAndLayer.rgb) * INK_HEADROOM;
  trimAndPower = vec4(toLinear(trimAndVariety.rgb) * INK_HEADROOM, lampPower() / INK_HEADROOM);
}
#else
uniform sampler2DArray tiles;

vec4 inkHere() {
  // Blending two mipmap levels would double the cost. Neighbouring blocks of pixels choose differently instead, which
  // spreads the step from one level to the next just as well.
  float bias = fract(dot(floor(0.5 * gl_FragCoord.xy), vec2(0.75487767, 0.56984029)));
  return texture(tiles, vec3(tileUv, layer), 0.6 * bias - 0.3);
}

// Stores the tile's own paint and signs, together with whatever its glass adds.
void store(vec4 ink, vec3 reflected, vec3 emitted) {
  paint = packPaint(ink.r * tint + ink.g * trimAndPower.rgb + reflected, trimAndPower.rgb * (ink.a * trimAndPower.w) + emitted);
  shape = packedShape;
}
#endif
