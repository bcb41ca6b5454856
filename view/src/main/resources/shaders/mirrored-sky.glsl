#include "light.glsl"


// The sky with its sheet of cloud, blurred as water shows it.
vec3 mirroredSky(vec3 direction) {
  vec2 uv = direction.xz / (direction.y + 0.24) * 0.26 + vec2(2.0, 1.0) * (SECONDS / WRAP_SECONDS);
  float cover = ramp(0.58, 0.68, textureLod(cloudSheet, uv, 1.0).r) * ramp(0.04, 0.3, direction.y);
  return mix(skyColour(direction), 0.4 * KEY_LIGHT + 0.7 * sunwardHorizon.rgb, 0.8 * cover);
}
