// Surfaces with no tile, which are most of the triangles and the thinnest, so all their work is at the vertices.
#include "surface.glsl"

VARYING mediump vec4 packedPaint;

#ifdef VERTEX
void main() {
  place(retreated());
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
