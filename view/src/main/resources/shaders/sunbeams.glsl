// Beams of a low sun in the haze: the open sky round the sun, smeared outward past whatever stands in front of it.
// Each of the glow's two draws does part of the smear, so their lookups multiply. Include before full-screen.glsl.
#include "clouds.glsl"

const int BEAM_STEPS = 6;

// Where the sun is on the screen, from 0 to 1; the picture's aspect; and how strong the beams are.
flat VARYING vec4 sun;
flat VARYING mediump vec3 beamColour;

#ifdef VERTEX
#define CARRY_MORE carrySun();
void carrySun() {
  vec4 clip = viewProjection * vec4(SUN_DIRECTION, 0.0);
  vec2 place = clip.xy / max(clip.w, 0.01);
  float low = ramp(-0.02, 0.04, SUN_DIRECTION.y) * ramp(0.7, 0.3, SUN_DIRECTION.y);
  float inView = ramp(1.5, 1.0, max(abs(place.x), abs(place.y))) * step(0.01, clip.w);
  sun = vec4(0.5 + 0.5 * place, worldSize.x / worldSize.y, low * inView * openSky() * ramp(-0.3, 0.3, EYE.y - SEA_LEVEL));
  beamColour = sunHalo.rgb * sun.w;
}
#else
// 1 at the sun, falling away to 0 at this many heights of the picture from it.
float nearSun(vec2 point, float reach) {
  float near = max(1.0 - length((point - sun.xy) * vec2(sun.z, 1.0)) * (1.0 / reach), 0.0);
  return near * near;
}
#endif
