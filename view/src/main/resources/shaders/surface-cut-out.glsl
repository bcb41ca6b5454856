// Leaves and railings. They have a program of their own because a discard costs a phone its early depth test.
#include "surface.glsl"

VARYING vec3 tileUv;
VARYING mediump vec3 tint;
VARYING mediump vec3 trim;

#ifdef VERTEX
const float TUFT_ROUNDNESS = 0.55;
// It stands this share of its size before its centre, so that it hides the end of its bough.
const float TUFT_BULGE = 0.25;

void main() {
  vec3 position = retreated();
  vec3 normal = normalAndOpenness.xyz;
  if (normalAndOpenness.w < 0.0 && trimAndVariety.w > 0.0) {
    // A tuft opens across the picture, and folds away at its reach and before it can cover the lens.
    vec3 corner = (CAMERA_RIGHT * retreatAndReach.x + CAMERA_UP * retreatAndReach.y) * RETREAT_RANGE;
    float clearOfLens = smoothstep(0.6, 1.8, distance(restPosition, EYE) / length(corner));
    position = restPosition + (corner - CAMERA_FORWARD * (TUFT_BULGE * length(corner))) * (clearOfLens * (1.0 - withdrawal()));
    normal = normalize(normal + TUFT_ROUNDNESS * normalize(corner));
  }
  float gust = SECONDS * TAU / 4.0 + dot(position, vec3(0.21, 0.33, 0.17));
  // The swell moves kelp much further than the wind moves leaves.
  position.xz += trimAndVariety.w * (restPosition.y < SEA_LEVEL ? 0.7 : 0.22) * vec2(sin(gust), 0.6 * sin(1.5 * gust + 1.0));
  place(position);
  packedShape = packShape(vec4(normal, normalAndOpenness.w));
  tileUv = vec3(packedUv * UV_RANGE, tintAndLayer.w * 255.0);
  tint = toLinear(tintAndLayer.rgb) * INK_HEADROOM;
  trim = toLinear(trimAndVariety.rgb) * INK_HEADROOM;
}
#else
uniform sampler2DArray tiles;

void main() {
  vec4 ink = texture(tiles, tileUv);
  if (ink.a < 0.42) discard;
  paint = packPaint((ink.r * tint + ink.g * trim) / ink.a, vec3(0.0));
  shape = packedShape;
}
#endif
