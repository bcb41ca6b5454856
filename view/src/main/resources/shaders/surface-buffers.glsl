// How a surface is stored until it is lit, in two 8-bit targets.
//   paint: its colour, and the share of that colour that is its own light and not a reflection of the day's.
//   shape: its normal, and its openness to the sky, which is negative for a soft surface and zero for a wire.
const float BRIGHTEST_PAINT = 2.0;

// Lights glow at night. One with this much red, as a robot's eye has, glows by day too.
const float GLOWS_BY_DAY = 1.8;

vec4 packPaint(vec3 reflected, vec3 emitted) {
  vec3 colour = reflected + emitted;
  return vec4(sqrt(colour / BRIGHTEST_PAINT), (emitted.r + emitted.g + emitted.b) / (colour.r + colour.g + colour.b + 1e-4));
}

vec3 paintColour(vec4 paint) {
  return paint.rgb * paint.rgb * BRIGHTEST_PAINT;
}

// 127 of 255 is zero exactly, so a wall along an axis keeps its true normal.
vec4 packShape(vec4 normalAndOpenness) {
  return (normalAndOpenness + 1.0) * (127.0 / 255.0);
}

vec4 unpackShape(vec4 shape) {
  return shape * (255.0 / 127.0) - 1.0;
}
