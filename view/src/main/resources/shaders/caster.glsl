// Draws shadow casters into the map that is being built.
#ifdef VERTEX
layout(std140) uniform Caster {
  mat4 toMap;
};
layout(location = 0) in vec3 position;

void main() {
  gl_Position = vec4((toMap * vec4(position, 1.0)).xyz * 2.0 - 1.0, 1.0);
}
#else
void main() {}
#endif
