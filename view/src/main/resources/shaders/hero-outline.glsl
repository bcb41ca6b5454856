// The ink round a hero: the far side of a coarse copy of him, swollen by a fixed number of pixels. The screen has no
// multisampling, so a second copy, marked by its glow, softens the edge: a little larger and half as dark.
#include "skin.glsl"
#include "figure-water.glsl"

flat VARYING float cover;

#ifdef VERTEX
// What the coarse copy lacks of the body's own girth, in metres.
const float COARSENESS = 0.003;
const float FRINGE_PIXELS = 0.6;

void main() {
  vec3 position;
  vec3 normal;
  skin(position, normal);
  float fringe = colourAndGlow.a;
  position += normal * (COARSENESS + pixelMetres(position) * (inkPixels() - 0.3 + FRINGE_PIXELS * fringe));
  cover = 1.0 - 0.55 * fringe;
  wetVertex(position);
  project(position);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
  if (hiddenByWorld()) {
    discard;
  }
  pixel = vec4(wetted(FIGURE_INK), 1.0) * cover;
}
#endif
