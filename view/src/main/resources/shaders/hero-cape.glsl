// The cape. Its pleats, pointed hem, piping and ink are all painted here, so their edges are smooth.
#include "costume-light.glsl"

VARYING float outsideSeen;
flat VARYING float ink;
VARYING vec2 cloth; // ribs from the spine, and the share of the way down

#ifdef VERTEX
layout(location = 0) in vec3 point;
layout(location = 1) in vec3 pointNormal;
layout(location = 2) in vec2 pointCloth;

void main() {
  vec3 position = figureOrigin.xyz + point;
  outsideSeen = dot(pointNormal, EYE - position);
  lightVertex(position, normalize(outsideSeen < 0.0 ? -pointNormal : pointNormal));
  ink = inkPixels();
  cloth = pointCloth;
  project(position);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

const float LAST_RIB = 3.0;
const vec3 OUTSIDE = vec3(0.140, 0.140, 0.290);
const vec3 TIPS = vec3(0.440, 0.250, 0.800);
const vec3 LINING = vec3(0.440, 0.240, 0.800);
const float SHEEN = 0.12;
const float PLEAT = 1.1;

float pixelsInside(float inside) {
  return inside / max(length(vec2(dFdx(inside), dFdy(inside))), 1e-5);
}

void main() {
  float between = fract(cloth.x);
  float notch = between * (1.7 - 0.7 * between); // deepest near the inner rib, like a feather
  float aboveHem = 1.0 - 0.56 * notch * (1.0 - notch) - cloth.y;
  float hemPixels = pixelsInside(aboveHem);
  float outerPixels = pixelsInside(LAST_RIB - cloth.x);
  float edgePixels = min(hemPixels, min(pixelsInside(cloth.x), outerPixels));
  float ribPixels = abs(between - step(0.5, between)) / max(fwidth(cloth.x), 1e-5);
  if (edgePixels < 0.0 || hiddenByWorld()) {
    discard;
  }
  vec3 colour = outsideSeen > 0.0 ? mix(OUTSIDE, TIPS, smoothstep(0.3, 0.95, cloth.y)) : LINING;
  colour *= 1.0 - 0.35 * clamp(1.2 - ribPixels, 0.0, 1.0) * smoothstep(0.1, 0.5, cloth.y);

  float piping = max(clamp(2.4 * ink - hemPixels, 0.0, 1.0), 0.7 * clamp(2.0 * ink - outerPixels, 0.0, 1.0));
  vec3 glow = toLinear(VIOLET) * (piping + 0.3 * cloth.y * cloth.y * cloth.y);
  vec3 lit = lightCostume(toLinear(colour), glow, PLEAT * (between - 0.6), SHEEN);
  pixel = vec4(mix(wetted(FIGURE_INK), lit, clamp(edgePixels - ink, 0.0, 1.0)), 1.0) * min(edgePixels, 1.0);
}
#endif
