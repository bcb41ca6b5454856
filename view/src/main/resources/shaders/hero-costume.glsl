// A hero's body and cape: their colours under the printed panels and seams.
#include "costume-light.glsl"
#include "skin.glsl"

VARYING vec3 printUvAndBack;
flat VARYING vec4 accent;
flat VARYING vec3 dye;

#ifdef VERTEX
layout(location = 3) in vec4 colourAndGlow;
layout(location = 4) in vec2 printUv;

void main() {
  vec3 position;
  vec3 normal;
  skin(position, normal);
  lightVertex(position, normal, colourAndGlow.rgb, colourAndGlow.a);
  printUvAndBack = vec3(printUv, restNormalAndBack.w);
  accent = figureAccent;
  dye = figureDye.rgb;
  project(position);
}
#endif

#ifdef FRAGMENT
uniform sampler2D suitPrint;
out vec4 pixel;

void main() {
  vec4 views = texture(suitPrint, printUvAndBack.xy);
  bool hidden = hiddenByWorld();
  if (hidden && betweenHatches()) {
    discard;
  }
  vec2 print = printUvAndBack.z > 0.0 ? views.rg : views.ba;
  vec3 colour = mix(costumeTone() * mix(vec3(1.0), dye, print.x), accent.rgb, hidden ? 1.0 : min(2.0 * print.y, 1.0));
  pixel = wetted(mix(colour, vec3(1.0), 0.66 * ramp(0.5, 0.9, print.y))) * accent.a;
}
#endif
