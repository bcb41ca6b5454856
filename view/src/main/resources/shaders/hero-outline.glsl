// The line round a hero, on the ribbons of Contour.java: ink, and within it a rim of light that swells on the lit side.
#include "figure-water.glsl"
#include "skin.glsl"

VARYING vec4 pixelsInside; // from the ink's outer edge, the rim's outer and inner edges, and the ink's inner edge
flat VARYING vec3 rim;
flat VARYING vec4 accent;

#ifdef VERTEX
// What the coarse hull lacks of the body's own girth, in metres.
const float COARSENESS = 0.003;
// Pixels of the body that the ribbon covers, in case the hull is stouter than the body.
const float OVERLAP = 1.5;
// The widest that ink is ever drawn, in metres.
const float THICKEST = 0.02;
// The ribbon slopes away from the eye by these metres, so that the edge of a belt or a cuff buries its rim in the body.
const float INNER_DEPTH = -0.05;
const float OUTER_DEPTH = 0.14;
// On a pale suit the ragged edge that this leaves would show, so there the ribbon lies in front and fades inward.
const float PALE_OUTER_DEPTH = -0.02;

void main() {
  vec3 position;
  vec3 normal;
  skin(position, normal);
  normal = normalize(normal);
  position += COARSENESS * normal;
  // 1 for a point with a rim, 0 for one with only ink, and -1 for a pinched one: see Ribbons.java.
  float kind = restNormalAndBack.w;
  float outside = kind < -0.5 ? 0.0 : float(gl_VertexID & 1);
  float pixel = pixelMetres(position);
  // From afar the line thins, or it would be all that is seen of a limb.
  // A pale suit, which has no rim, needs less of it.
  float near = min(THICKEST * mix(0.55, 1.0, figureDye.w) / (pixel * inkPixels()), 1.0);
  float ink = near * inkPixels();
  float lit = smoothstep(0.0, 0.6, dot(normal, litSide()));
  float rimPixels = min(1.3 * ink, mix(0.013, 0.03, NIGHT) / pixel) * mix(0.9 * NIGHT, 1.0 + 0.4 * NIGHT, lit) * step(0.5, kind * figureDye.w);
  float width = rimPixels + ink + 0.5 * near;
  float across = mix(-OVERLAP * near, width, outside);
  pixelsInside = vec4(width - across, rimPixels - across, across, across + OVERLAP * near + figureDye.w);
  rim = mix(rimColour(), mix(figureAccent.rgb, vec3(1.0), 0.2 + 0.6 * lit), NIGHT);
  accent = figureAccent;
  position += normal * (across * pixel);
  wetVertex(position);
  project(position + normalize(position - EYE) * mix(INNER_DEPTH, mix(PALE_OUTER_DEPTH, OUTER_DEPTH, figureDye.w), outside));
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
  vec4 cover = clamp(pixelsInside + vec4(0.0, 0.5, 0.5, 0.0), 0.0, 1.0);
  float dry = ramp(0.02, -0.01, throughAndDepth.a);
  vec4 line = wetted(mix(FIGURE_INK, rim, max(cover.y + cover.z - 1.0, 0.0) * (0.35 + 0.65 * dry)));
  // Seen down through the surface he is a soft shape, with no line.
  line *= max(dry, step(0.99, veilAndCover.a));
  pixel = (hiddenByWorld() ? 0.6 * hatched * vec4(accent.rgb, 1.0) : line) * (cover.x * cover.w * accent.a);
}
#endif
