// What the finishes of scenery share: the vertex, and its retreat with distance.
#include "light.glsl"
#include "surface-buffers.glsl"

VARYING mediump vec4 packedShape;

#ifdef VERTEX
layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec4 normalAndOpenness;
layout(location = 2) in vec2 packedUv;
layout(location = 3) in vec4 tintAndLayer;
layout(location = 4) in vec4 trimAndVariety;
layout(location = 5) in vec4 retreatAndReach;

// From 0 up close to 1 at the reach.
float withdrawal() {
  float share = distance(restPosition, EYE) / (retreatAndReach.w * abs(retreatAndReach.w) * REACH_RANGE * REACH_SCALE);
  return smoothstep(0.76, 0.97, share);
}

vec3 retreated() {
  return restPosition + retreatAndReach.xyz * (RETREAT_RANGE * withdrawal());
}

void place(vec3 position) {
  gl_Position = viewProjection * vec4(position, 1.0);
  packedShape = packShape(normalAndOpenness);
}
#else
layout(location = 0) out vec4 paint;
layout(location = 1) out vec4 shape;
#endif
