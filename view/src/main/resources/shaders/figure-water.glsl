// The water between the eye and a hero, who is drawn after it.
#include "figure.glsl"
#include "waves.glsl"
#include "water-optics.glsl"

// The light that gets through, and how far under the surface the point is.
VARYING vec4 throughAndDepth;
// The water's own light, and how much of him shows over the picture of the surface.
VARYING vec4 veilAndCover;

#ifdef VERTEX
void wetVertex(vec3 position) {
  float surface = waveHeight(position.xz, waveStrength(figureOrigin.w));
  float deep = max(surface - position.y, 0.0);
  float eyeDeep = surface - EYE.y;
  float metres = distance(position, EYE);
  // From above, the ray bends steeply down to him.
  float above = ramp(-0.2, -0.5, eyeDeep);
  // Seen half under, he needs more haze than so few metres give, or he seems to hover in front of the water.
  float murk = 16.0 * ramp(2.0, 0.3, eyeDeep);
  vec3 through = throughWater(mix(metres + murk, 7.0 * deep + 8.0, above), 4.0);
  throughAndDepth = vec4(through * exp(-DIMMING * deep), max(surface - position.y, eyeDeep - 0.4));
  vec3 veil = waterGlow((position - EYE) / metres, eyeDeep + 8.0 * above) * (1.0 - through.g) * (1.0 - 0.7 * above);
  veilAndCover = vec4(veil, mix(1.0, 0.85 / (1.0 + 0.55 * deep) * ramp(CLEAR_DEPTH, 2.0, deep), above));
}
#else
// Takes a tone-mapped colour, and returns it premultiplied.
vec4 wetted(vec3 colour) {
  vec4 wet = vec4(sqrt(toLinear(colour) * throughAndDepth.rgb + veilAndCover.rgb), 1.0) * veilAndCover.a;
  return mix(vec4(colour, 1.0), wet, ramp(-0.01, 0.02, throughAndDepth.a));
}
#endif
