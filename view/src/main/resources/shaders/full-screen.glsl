// One triangle that covers the target, at the far plane.
VARYING vec2 uv;

#ifdef VERTEX
void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}
#else
out vec4 result;
#endif
