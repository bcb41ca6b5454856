// Moves a vertex of a hero's costume or outline with its two bones.
#include "figure.glsl"

#ifdef VERTEX
layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec4 restNormalAndBack;
layout(location = 2) in vec4 bonesAndBlend;

void skin(out vec3 position, out vec3 normal) {
  ivec2 rows = 3 * ivec2(bonesAndBlend.xy * 255.0 + 0.5);
  vec4 x = mix(boneRows[rows.x], boneRows[rows.y], bonesAndBlend.z);
  vec4 y = mix(boneRows[rows.x + 1], boneRows[rows.y + 1], bonesAndBlend.z);
  vec4 z = mix(boneRows[rows.x + 2], boneRows[rows.y + 2], bonesAndBlend.z);
  vec4 rest = vec4(restPosition, 1.0);
  position = figureOrigin.xyz + vec3(dot(x, rest), dot(y, rest), dot(z, rest));
  vec3 restNormal = normalize(restNormalAndBack.xyz + 1e-5);
  normal = vec3(dot(x.xyz, restNormal), dot(y.xyz, restNormal), dot(z.xyz, restNormal));
}
#endif
