// Soft ovals on the ground. Blending multiplies the paint's colour, and adds to the share of it that is its own light.
#include "light.glsl"

VARYING mediump vec2 fromMiddle;
// How much of each channel a shadow takes away, and the strength of a beam.
flat VARYING mediump vec4 shadeAndBeam;

#ifdef VERTEX
// Three rows for each: its owner's feet, and how many half-lengths from there its middle is; half its length as a
// vector, and its width as a share of that; how much it is a contact shadow, the sun's shadow and a headlamp's pool.
layout(std140) uniform Stains {
  vec4 rows[3 * MOST_STAINS];
};

const vec3 CONTACT = vec3(0.48, 0.48, 0.32);

void main() {
  int row = gl_VertexID / 6 * 3;
  int corner = gl_VertexID % 6;
  vec4 foot = rows[row];
  vec4 along = rows[row + 1];
  vec3 kind = rows[row + 2].xyz;
  fromMiddle = vec2(corner & 1, corner >= 2 && corner != 3) * 2.0 - 1.0;
  vec3 across = vec3(-along.z, 0.0, along.x) * along.w;
  // In the sun's shadow the paint is darkened until it looks as it would in shade. In shade already, it is left alone.
  vec3 up = vec3(0.0, 1.0, 0.0);
  vec3 sun = KEY_LIGHT * (kind.y > 0.0 ? keyBand(up) * castShadow(foot.xyz + 0.5 * up) : 0.0);
  vec3 shade = ambientLight(up);
  vec3 lost = max(1.0 - sqrt(shade / (shade * (1.0 - min(0.55 * sun.r, 0.7)) + sun)), 0.0);
  shadeAndBeam = vec4(kind.x * CONTACT + kind.y * lost, kind.z);
  float shown = step(0.01, shadeAndBeam.r + shadeAndBeam.a);
  gl_Position = viewProjection * vec4(foot.xyz + (along.xyz * (foot.w + fromMiddle.y) + across * fromMiddle.x) * shown, 1.0);
}
#else
layout(location = 0) out vec4 paint;
layout(location = 1) out vec4 shape;

const vec3 BEAM_TINT = vec3(1.0, 0.95, 0.8);

void main() {
  vec2 squared = fromMiddle * fromMiddle;
  vec3 shade = shadeAndBeam.rgb * clamp(1.9 - 1.9 * (squared.x + squared.y * squared.y), 0.0, 1.0);
  // A beam leaves the bumper narrow, and fades as it widens.
  float ahead = 0.5 + 0.5 * fromMiddle.y;
  float spread = 0.16 + 0.84 * ahead;
  float beam = 2.4 * shadeAndBeam.a * max(1.0 - squared.x / spread, 0.0) * min(8.0 * ahead, 1.0) * (1.0 - ahead) * (1.0 - ahead);
  paint = vec4((1.0 - shade) * mix(vec3(1.0), BEAM_TINT, min(2.0 * beam, 1.0)), beam);
  shape = vec4(1.0, 1.0, 1.0, 0.0);
}
#endif
