// The cape. Its pleats, pointed hem, border, rim and ink are all painted here, so their edges are smooth.
#include "costume-light.glsl"

flat VARYING vec4 rimAndInk;
VARYING vec2 cloth; // ribs from the spine, and the share of the way down

#ifdef VERTEX
layout(location = 0) in vec3 point;
layout(location = 1) in vec3 pointNormal;
layout(location = 2) in vec2 pointCloth;

const vec3 CLOTH = vec3(0.135, 0.115, 0.330);
// A spread cape takes the depth of a point this many metres further off, so that the limbs lie on top of it.
const float SET_BACK = 1.6;

void main() {
  vec3 position = figureOrigin.xyz + point;
  vec3 away = normalize(position - EYE);
  lightVertex(position, 0.4 * normalize(faceforward(pointNormal, away, pointNormal)), CLOTH, 0.0);
  rimAndInk = vec4(rimColour(), inkPixels());
  cloth = pointCloth;
  project(position);
  vec4 behind = viewProjection * vec4(position + away * (SET_BACK * figureOrigin.w * figureOrigin.w), 1.0);
  gl_Position.z = behind.z / behind.w * gl_Position.w;
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

const float LAST_RIB = 3.0;
const float BORDER = 0.13;
const float PLEAT = 1.6;

void main() {
  float between = fract(cloth.x);
  float notch = between * (1.7 - 0.7 * between); // deepest near the inner rib, like a feather
  float aboveHem = 1.0 - 0.56 * notch * (1.0 - notch) - cloth.y;
  vec2 inside = vec2(aboveHem, cloth.x);
  vec2 right = dFdx(inside);
  vec2 up = dFdy(inside);
  vec2 pixelsPerUnit = inversesqrt(right * right + up * up + 1e-10);
  float outerPixels = (LAST_RIB - cloth.x) * pixelsPerUnit.y;
  float edgePixels = min(min(aboveHem * pixelsPerUnit.x, cloth.x * pixelsPerUnit.y), outerPixels);
  bool hidden = hiddenByWorld();
  if (edgePixels < 0.0 || (hidden && betweenHatches())) {
    discard;
  }
  float ink = rimAndInk.a;
  float fromRib = min(between, 1.0 - between) * pixelsPerUnit.y;
  vec3 colour = mix(0.8 * shadeTone, costumeTone(PLEAT * (between - 0.25)), min(fromRib, 1.0));
  colour = mix(colour, VIOLET, clamp((BORDER - aboveHem) * pixelsPerUnit.x, 0.0, 1.0));
  colour = mix(colour, rimAndInk.rgb, clamp(ink * (2.2 + 1.2 * cloth.y) - outerPixels, 0.0, 1.0));
  colour = mix(FIGURE_INK, colour, clamp(edgePixels - ink, 0.0, 1.0));
  pixel = hidden ? 0.5 * vec4(VIOLET, 1.0) : wetted(colour) * min(edgePixels, 1.0);
}
#endif
