// The water between the eye and a hero, who is drawn after it.
#include "figure.glsl"
#include "waves.glsl"
#include "water-optics.glsl"

// The light that gets through, and how far under the surface the point is; then the water's own light.
VARYING vec4 throughAndDepth;
VARYING vec3 waterVeil;

#ifdef VERTEX
void wetVertex(vec3 position) {
  float surface = waveHeight(position.xz, waveStrength(printScale.w));
  float deep = surface - position.y;
  float eyeDeep = surface - EYE.y;
  float metres = distance(position, EYE);
  vec3 direction = (position - EYE) / metres;
  float wetMetres = metres * min((max(deep, 0.0) + max(eyeDeep, 0.0)) / (abs(deep) + abs(eyeDeep) + 1e-3), 1.0);
  // From above, the ray bends steeply down, and the surface mirrors some of the sky over him.
  float above = ramp(0.1, -0.3, eyeDeep);
  wetMetres = mix(wetMetres, 16.0 * min(max(deep, 0.0), 0.8) + 2.0 * max(deep, 0.0) + 9.0, above);
  float glare = above * min(fresnel(max(-direction.y, 0.05), 1.0 / WATER_INDEX), 0.5);
  vec3 through = throughWater(wetMetres, 4.0) * ramp(CLEAR_DEPTH, 2.0, above * deep);
  vec3 veil = waterGlow(direction, eyeDeep + 8.0 * above) * (1.0 - through.g) * (1.0 - glare) + 0.5 * glare * midSkyColour.rgb;
  throughAndDepth = vec4(through * exp(-DIMMING * max(deep, 0.0)) * (1.0 - glare), max(deep, eyeDeep - 0.4));
  waterVeil = veil;
}
#else
// Takes and returns a tone-mapped colour.
vec3 wetted(vec3 colour) {
  return mix(colour, sqrt(toLinear(colour) * throughAndDepth.rgb + waterVeil), ramp(-0.01, 0.02, throughAndDepth.a));
}
#endif
