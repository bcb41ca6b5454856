// Roads, roofs, blank walls and signs.
#include "tiled.glsl"

#ifdef VERTEX
void main() {
  place(retreated());
  layTile();
}
#else
void main() {
  store(inkHere(), vec3(0.0), vec3(0.0));
}
#endif
