// Surfaces with no tile, which are most of the triangles and the thinnest, so all their work is at the vertices.
#include "surface.glsl"

VARYING mediump vec4 packedPaint;

#ifdef VERTEX
// A wire thinner than a pixel would break into crawling dots, so it swells until it is this many pixels in radius.
const float THINNEST = 0.62;

vec3 swelling() {
  float radius = trimAndVariety.w * 2.55;
  float pixel = dot(restPosition - EYE, CAMERA_FORWARD) * 2.0 * upAndHalfHeight.w / worldSize.y;
  // A point of light, which has the least radius, spreads further after dark.
  pixel *= radius < 0.015 ? 1.0 + 1.2 * NIGHT : 1.0;
  return normalAndOpenness.xyz * (sign(radius) * max(THINNEST * pixel - radius, 0.0) * (1.0 - withdrawal()));
}

void main() {
  place(retreated() + swelling());
  if (trimAndVariety.w > 0.0) packedShape = packShape(vec4(normalAndOpenness.xyz, 0.0));
  float glow = tintAndLayer.w;
  vec3 colour = toLinear(mix(tintAndLayer.rgb, trimAndVariety.rgb, glow));
  packedPaint = packPaint(colour * (1.0 - 0.8 * glow * NIGHT), colour * (glow * lampPower()));
}
#else
void main() {
  paint = packedPaint;
  shape = packedShape;
}
#endif
