// The light on a costume: two matte tones. Vertices work out both, and fragments only choose between them.
#include "figure-water.glsl"

VARYING vec3 shadeTone;
VARYING vec4 litToneAndFacing;

#ifdef VERTEX
// Keeps the two tones apart in shadow and at night.
const vec3 FILL_LIGHT = vec3(0.50, 0.50, 0.56);
// Dark cloth takes the sun's colour from the light that its nap scatters.
const float NAP = 0.022;
const vec3 DARK_LIFT = vec3(1.35, 0.75, 0.9);
const vec3 WARM_SHADE = vec3(1.1, 0.98, 1.02);
const vec3 LAVENDER = vec3(0.64, 0.56, 0.86);

void lightVertex(vec3 position, vec3 normal, vec3 colour, float glow) {
  float sunlit = castShadow(position + vec3(0.0, SHADOW_OFFSET, 0.0));
  vec3 key = KEY_LIGHT * (0.4 + 0.6 * sunlit);
  vec3 albedo = toLinear(colour);
  vec3 ambient = 1.1 * SHADE_LIGHT + 0.3 + 1.1 * glow;
  if (NIGHT > 0.0) {
    ambient += streetLight(position).rgb + vec3(0.02, 0.1, 0.3) * NIGHT;
  }
  // Navy is the colour of the night and of a shaded street, so there dark cloth is lifted out of it.
  ambient += DARK_LIFT * max(NIGHT, 0.45 * (1.0 - sunlit)) * ramp(0.4, 0.1, albedo.r);
  // White would turn periwinkle under the sky's light, so pale cloth keeps its warmth where it is lit.
  ambient = mix(ambient, WARM_SHADE * max(ambient.g, 0.6), 0.9 * ramp(0.5, 0.75, albedo.r));
  vec3 shade = albedo * ambient;
  vec3 lit = shade + albedo * (FILL_LIGHT * (1.0 - vec3(0.45, 0.3, 0.0) * NIGHT) + 0.75 * key) + NAP * key;
  // Pale cloth would burn out, and lose both its hue and its two tones.
  lit /= max(1.0, max(lit.r, lit.b));
  float white = ramp(0.3, 0.6, min(albedo.g, albedo.b));
  shade = mix(shade, LAVENDER * min(shade, 1.0), white);

  // A figure is too small to show the sky's gradient in its haze, so the horizon's colour will do.
  float clear = clearness(HAZE_DENSITY, distance(EYE, position), position.y);
  shadeTone = sqrt(mix(leewardHorizon.rgb, shade, clear));
  litToneAndFacing = vec4(sqrt(mix(leewardHorizon.rgb, lit, clear)), dot(normal, litSide() - 0.2 * CAMERA_FORWARD) + 0.2 * white);
  wetVertex(position);
}
#else
vec3 costumeTone() {
  return mix(shadeTone, litToneAndFacing.rgb, ramp(0.30, 0.42, litToneAndFacing.a));
}
#endif
