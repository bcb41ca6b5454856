// A hero's body: the model's colours under the suit's printed panels and seams.
#include "costume-light.glsl"
#include "skin.glsl"

VARYING vec4 paint;
VARYING vec3 printUvAndBack;

#ifdef VERTEX
void main() {
  vec3 position;
  vec3 normal;
  skin(position, normal);
  lightVertex(position, normalize(normal));
  paint = colourAndGlow;
  printUvAndBack = vec3(vec2(abs(restPosition.x) + printScale.z, restPosition.y) * printScale.xy, restNormal.z);
  project(position);
}
#endif

#ifdef FRAGMENT
uniform sampler2D suitPrint;
out vec4 pixel;

const vec3 PANEL = vec3(0.180, 0.185, 0.275);

void main() {
  vec4 views = texture(suitPrint, printUvAndBack.xy);
  if (hiddenByWorld()) {
    discard;
  }
  vec2 print = mix(views.ba, views.rg, smoothstep(-0.1, 0.1, printUvAndBack.z));
  vec3 colour = toLinear(mix(paint.rgb, PANEL, print.x));
  float seam = print.y;
  vec3 glow = toLinear(VIOLET) * (1.25 * seam) + 0.12 * seam * seam + toLinear(paint.rgb) * (1.1 * paint.a);
  pixel = vec4(lightCostume(colour * (1.0 - seam), glow, 0.0, 1.0 - seam), 1.0);
}
#endif
