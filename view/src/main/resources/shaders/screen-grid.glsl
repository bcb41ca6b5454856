// A grid over the screen, so that what changes slowly across it can be found at its vertices.
#include "frame.glsl"

#ifdef VERTEX
// Places this vertex, and returns the ray from the eye through it, to a point one metre ahead.
vec3 gridRay() {
  int cell = gl_VertexID / 6;
  int corner = gl_VertexID % 6;
  vec2 onGrid = vec2(cell % int(GRID_COLUMNS), cell / int(GRID_COLUMNS)) + vec2(corner & 1, corner >= 2 && corner != 3);
  vec2 onScreen = onGrid / vec2(GRID_COLUMNS, GRID_ROWS) * 2.0 - 1.0;
  gl_Position = vec4(onScreen, 1.0, 1.0);
  return CAMERA_FORWARD + CAMERA_RIGHT * (onScreen.x * rightAndHalfWidth.w) + CAMERA_UP * (onScreen.y * upAndHalfHeight.w);
}
#endif
