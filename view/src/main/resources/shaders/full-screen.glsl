// One triangle that covers the target, at the far plane.
#include "frame.glsl"

VARYING vec2 uv;
// The world's size in pixels, and the angle that one spans. Carried for the reason that carried-light.glsl gives.
flat VARYING vec3 sizeAndPixelAngle;

#ifdef VERTEX
void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  sizeAndPixelAngle = vec3(worldSize.xy, 2.0 * upAndHalfHeight.w / worldSize.y);
  gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}
#else
out vec4 result;
#endif
