// The ink round a hero: the far side of a coarse copy of him, swollen by a fixed number of pixels.
#include "skin.glsl"

VARYING vec3 position;
VARYING vec3 normal;

#ifdef VERTEX
// What the coarse copy lacks of the body's own girth.
const float COARSENESS = 0.005;

void main() {
  skin(position, normal);
  position += normal * (COARSENESS + pixelMetres(position) * (max(screenSize.y / 480.0, 1.2) + 0.5));
  gl_Position = viewProjection * vec4(position, 1.0);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

// The screen has no multisampling, so the line ends smoothly where the surface is this near to edge on.
const float EDGE_ON = 0.2;

void main() {
  float away = dot(normalize(normal), normalize(position - EYE));
  float cover = clamp((away - EDGE_ON) / fwidth(away) + 0.5, 0.0, 1.0);
  if (cover == 0.0 || hiddenByWorld()) {
    discard;
  }
  vec4 air = haze(position);
  pixel = vec4(toneMap(toLinear(0.7 * INK) * air.a + air.rgb), 1.0) * cover;
}
#endif
