// Rain: one thin triangle a drop, as long as the way that it falls while an eye takes it in. Drops hang in the world, in
// boxes that wrap round the eye: a small one for the few that pass close, and a large one for the rest.
#include "light.glsl"

// Across the streak from -1 to 1 at its head, and along it from 0 at its tail.
VARYING mediump vec2 onStreak;
flat VARYING mediump vec4 tint;

#ifdef VERTEX
// Whole metres a second, so that the drops are back in place when SECONDS wraps.
const vec3 FALL = vec3(1.0, -13.0, 3.0);
const float EXPOSURE = 0.055;

vec3 scatter(uint drop) {
  uvec3 bits = (drop + 1u) * uvec3(0x9E3779B9u, 0x85EBCA6Bu, 0xC2B2AE35u);
  bits = (bits ^ (bits >> 15u)) * 0x2C1B3C6Du;
  return vec3(bits >> 8u) / 16777216.0;
}

void main() {
  int drop = gl_VertexID / 3;
  int corner = gl_VertexID % 3;
  float box = drop % 3 == 0 ? 10.0 : 30.0;
  vec3 fall = FALL + vec3(0.0, -float(drop % 5), 0.5 * float(drop % 4 - 2));
  // The box lies ahead of the eye, so that few drops are spent behind it.
  vec3 middle = EYE + CAMERA_FORWARD * (0.46 * box);
  vec3 inBox = fract(scatter(uint(drop)) + fract(fall * (SECONDS / box)) - middle / box) - 0.5;
  vec3 head = middle + inBox * box;
  vec3 trail = (0.6 * EYE_VELOCITY - fall) * (EXPOSURE * (0.6 + 0.04 * box));

  float ahead = dot(head - EYE, CAMERA_FORWARD);
  float pixel = 2.0 * upAndHalfHeight.w * ahead / worldSize.y;
  // A streak thinner than a pixel is drawn a pixel wide, and fainter.
  float halfWidth = max(0.0011 * box, 1.3 * pixel);
  vec3 edges = 1.0 - 2.0 * abs(inBox);
  float shown = ramp(0.0, 0.15, min(edges.x, min(edges.y, edges.z))) * ramp(0.8, 2.2, ahead) * step(SEA_LEVEL, head.y);
  float opacity = shown * (0.6) * sqrt(0.0011 * box / halfWidth);
  vec3 light = 1.5 * leewardHorizon.rgb + 0.5 * SHADE_LIGHT + 0.9 * streetLight(head).rgb + 0.16;
  tint = vec4(toneMap(light), 1.0) * opacity;

  onStreak = corner == 2 ? vec2(0.0) : vec2(2 * corner - 1, 1.0);
  vec3 position = head + trail * (1.0 - onStreak.y) + normalize(cross(trail, head - EYE)) * (halfWidth * onStreak.x);
  gl_Position = shown > 0.0 ? viewProjection * vec4(position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
#else
out vec4 result;

void main() {
  result = tint * (min(1.6 * (onStreak.y - abs(onStreak.x)), 1.0) * min(5.0 - 5.0 * onStreak.y, 1.0));
}
#endif
