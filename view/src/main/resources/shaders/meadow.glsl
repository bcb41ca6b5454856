// Blades of grass and falling petals. A vertex's number says which clump it is in, and all else follows from that.
#include "light.glsl"
#include "surface-buffers.glsl"
#include "tags.glsl"

VARYING mediump vec4 packedPaint;
flat VARYING mediump vec4 packedShape;

#ifdef VERTEX
layout(std140) uniform Meadow {
  vec4 mapCornerAndScale;
  vec4 lowestRangeBladeAndPetalReach;
  vec4 clumps[int(MOST_CLUMPS)]; // see Clumps.java
};
uniform sampler2D heights;
uniform sampler2D colours;

const int BLADES_IN_A_TUFT = 5;
const vec2 DOWNWIND = vec2(0.94, -0.34);
const float FALL_SECONDS = 8.0;

// Four numbers from 0 to 1. Whole numbers give the same ones on every device and at every distance from the origin.
vec4 chances(int a, int b, int c) {
  uint bits = uint(a) * 0x27D4EB2Du + uint(b) * 0x165667B1u + uint(c) * 0x9E3779B1u;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
  bits = (bits ^ bits >> 12) * 0x297A2D39u;
  return vec4(ivec4(uvec4(bits) >> uvec4(0, 8, 16, 24) & 255u)) / 255.0;
}

// Like a sine with a period of 1, for a fraction of the cost.
vec2 wave(vec2 phase) {
  vec2 saw = 2.0 * fract(phase) - 1.0;
  return 4.0 * saw * (1.0 - abs(saw));
}

vec3 blade(vec4 clump, int number, int corner, vec4 chance) {
  // The blades of a tuft fan out from one root.
  float rank = float(number % BLADES_IN_A_TUFT);
  // In a few tufts the last two blades cross on the tip of the first, and make a flower.
  bool flower = rank > 2.5 && chance.w < 0.2;
  vec3 own = fract(chance.zwx * 7.0 + (flower ? 0.0 : rank) * vec3(0.618, 0.233, 0.414));
  vec2 splay = 2.0 * own.xy - 1.0;
  vec2 root = (clump.xy + chance.xy) * clump.z + splay * (0.1 + 0.035 * clump.z);
  vec2 uv = (root - mapCornerAndScale.xy) * mapCornerAndScale.zw;
  vec4 ground = textureLod(colours, uv, 0.0);
  float level = dot(textureLod(heights, uv, 0.0).rg, vec2(1.0, 256.0) / 257.0);
  vec3 foot = vec3(root.x, lowestRangeBladeAndPetalReach.x + lowestRangeBladeAndPetalReach.y * level - 0.05, root.y);

  vec3 sight = foot - EYE;
  float metres = length(sight);
  float reach = clump.w * (0.75 + 0.25 * chance.z);
  float grown = clamp((reach - metres) / (0.3 * reach), 0.0, 1.0) * ramp(0.12, 0.3, ground.a);
  float tall = lowestRangeBladeAndPetalReach.z * (0.3 + 0.7 * ground.a) * (0.6 + 0.4 * own.z) * grown;

  // Gusts roll across the meadow, and each blade flutters in them.
  vec2 wind = wave(vec2(SECONDS / 4.0 - dot(root, DOWNWIND) * 0.07, SECONDS / 1.5 + own.z));
  vec2 lean = 0.42 * splay + DOWNWIND * (0.14 + 0.2 * wind.x + 0.06 * wind.y);
  vec3 fromHero = foot - heroFeet.xyz;
  float trodden = ramp(1.0, 0.3, length(fromHero) / (0.5 + 1.6 * lowestRangeBladeAndPetalReach.z));
  lean += fromHero.xz * (2.2 * trodden * inversesqrt(dot(fromHero.xz, fromHero.xz) + 0.01));

  // A far blade is kept about a pixel wide, or it would sparkle.
  float halfWidth = (0.018 + 0.045 * tall + 0.0024 * metres) * grown;
  vec2 across = vec2(-sight.z, sight.x) * inversesqrt(dot(sight.xz, sight.xz) + 0.01);
  bool tip = corner == 2;
  vec3 tipTone = mix(vec3(0.7, 0.9, 0.8), vec3(2.1, 1.85, 1.35), chance.w) * (1.0 + 0.12 * wind.x);
  vec3 colour = toLinear(ground.rgb) * (tip ? tipTone : vec3(0.58, 0.68, 0.68));
  packedPaint = vec4(packPaint(colour, vec3(0.0)).rgb, TAG_MEADOW);
  packedShape = packShape(vec4(0.4 * splay.x, 0.92, 0.4 * splay.y, -1.0));
  vec2 aside = across * (corner == 0 ? halfWidth : -halfWidth);
  vec3 stalk = vec3(lean.x, 1.0, lean.y) * (tall * inversesqrt(1.0 + dot(lean, lean)));
  if (flower) {
    vec3 bloom = chance.x < 0.45 ? vec3(1.3, 1.25, 1.0) : chance.x < 0.8 ? vec3(1.4, 0.95, 0.08) : vec3(1.3, 0.2, 0.25);
    packedPaint = vec4(packPaint(bloom, vec3(0.0)).rgb, TAG_PETAL);
    vec2 point = (tip ? vec2(0.0, 1.0) : vec2(1.73 * float(corner) - 0.865, -0.5)) * (7.0 - 2.0 * rank);
    return foot + stalk + vec3(across * point.x, 0.8 * point.y).xzy * ((0.045 + 0.0025 * metres) * grown);
  }
  return foot + (tip ? stalk : vec3(aside.x, 0.0, aside.y));
}

// Two triangles make a diamond, which tumbles down from the crown and shrinks away where it lands.
vec3 petal(vec4 clump, int number, int corner, vec4 chance) {
  float fallen = fract(SECONDS / FALL_SECONDS + chance.z);
  vec2 flutter = wave(vec2(5.0, 3.0) * fallen + chance.wx);
  vec2 spot = clump.xy + 7.0 * (chance.xy - 0.5) + DOWNWIND * (1.6 * fallen) + 0.3 * flutter;
  vec3 centre = vec3(spot.x, clump.w + 3.6 * (1.0 - fallen), spot.y);
  float metres = distance(vec3(clump.x, clump.w, clump.y), EYE) / lowestRangeBladeAndPetalReach.w;
  float size = (0.05 + 0.17 * metres) * min(1.0, 14.0 * min(fallen, 1.0 - fallen)) * ramp(1.0, 0.7, metres);
  vec3 along = CAMERA_RIGHT * flutter.x + CAMERA_UP * (1.0 - 0.7 * abs(flutter.x));
  vec3 wide = cross(along, CAMERA_FORWARD) * (0.5 + 0.2 * flutter.y);
  packedPaint = vec4(packPaint(mix(vec3(1.35, 0.5, 0.55), vec3(1.5, 0.95, 0.85), chance.w), vec3(0.0)).rgb, TAG_PETAL);
  packedShape = packShape(vec4(0.0, 1.0, 0.0, -1.0));
  return centre + size * (corner == 2 ? wide * float(number % 2 * 2 - 1) : along * float(corner * 2 - 1));
}

void main() {
  int triangle = gl_VertexID / 3;
  int corner = gl_VertexID - 3 * triangle;
  int index = triangle / int(CLUMP_TRIANGLES);
  int number = triangle - index * int(CLUMP_TRIANGLES);
  vec4 clump = clumps[index];
  bool grass = clump.z > 0.0;
  int member = grass ? number / BLADES_IN_A_TUFT : number / 2;
  vec4 chance = chances(int(clump.x), int(clump.y), int(clump.z * 64.0) + member);
  vec3 position = grass ? blade(clump, number, corner, chance) : petal(clump, number, corner, chance);
  gl_Position = viewProjection * vec4(position, 1.0);
}
#else
layout(location = 0) out vec4 paint;
layout(location = 1) out vec4 shape;

void main() {
  paint = packedPaint;
  shape = packedShape;
}
#endif
