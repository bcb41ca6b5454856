// The one pass at the screen's own resolution, so it does nothing but scale.
#include "full-screen.glsl"

#ifdef FRAGMENT
uniform mediump sampler2D finished;

void main() {
  result = texture(finished, inUse(uv));
}
#endif
