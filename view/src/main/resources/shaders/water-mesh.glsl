// The vertex stage of the surface seen from above: see SurfaceMesh.
#include "water.glsl"

// The alpha of the picture of what is beneath, which spares the surface lookups. From SHALLOW up it is how near the shore is.
const float BENEATH_HIDDEN = 0.0;
const float BENEATH_DEEP = 0.03;
const float BENEATH_SHALLOW = 0.06;

#ifdef VERTEX
layout(location = 0) in vec4 placeBedAndOpenness;

vec3 placeVertex() {
  vec2 at = placeBedAndOpenness.xy;
  // Far cells are wider than a wave, and lie flat.
  float strength = waveStrength(placeBedAndOpenness.z) * ramp(WAVES_GONE, 0.4 * WAVES_GONE, distance(at, EYE.xz));
  vec3 position = vec3(at, waveHeight(at, strength)).xzy;
  gl_Position = viewProjection * vec4(position, 1.0);
  // The sea runs on past the far plane, to the horizon.
  if (gl_Position.w > FAR_PLANE) gl_Position.z = gl_Position.w * 0.999999;
  return position;
}
#endif
