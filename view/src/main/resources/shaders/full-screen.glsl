// One triangle that covers the target, at the far plane.
#include "frame.glsl"

VARYING vec2 uv;
// The world's size in pixels, and the angle that one spans. Carried for the reason that carried-light.glsl gives.
flat VARYING vec3 sizeAndPixelAngle;
// The uv of the far corner of the part of the world's textures that is in use, and of the last texel's middle there.
flat VARYING vec4 cornerAndLastTexel;
// The same for the glow's smaller textures.
flat VARYING vec4 glowCornerAndLastTexel;

#ifdef VERTEX
void main() {
#ifdef CARRY_MORE
  CARRY_MORE
#endif
  cornerAndLastTexel = vec4(worldSize.xy, worldSize.xy - 0.5) * worldSize.zwzw;
  vec2 glowPixels = ceil(worldSize.xy / GLOW_SHRINK);
  glowCornerAndLastTexel = vec4(glowPixels, glowPixels - 0.5) / ceil(round(1.0 / worldSize.zwzw) / GLOW_SHRINK);
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  sizeAndPixelAngle = vec3(worldSize.xy, 2.0 * upAndHalfHeight.w / worldSize.y);
  gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}
#else
out vec4 result;

// Where a point of the screen, from 0 to 1, is in a world texture. Beyond the part in use lie stale pixels.
vec2 inUse(vec2 onScreen) {
  return min(onScreen * cornerAndLastTexel.xy, cornerAndLastTexel.zw);
}

vec2 inGlow(vec2 onScreen) {
  return min(onScreen * glowCornerAndLastTexel.xy, glowCornerAndLastTexel.zw);
}
#endif
