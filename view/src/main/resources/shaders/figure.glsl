// What the heroes' programs share: one hero's bones, and the test against the world's depth. Uniforms are read only
// in the vertex stage, where they cost a software renderer a tenth as much.
#include "light.glsl"

layout(std140) uniform Figure {
  vec4 boneRows[66]; // three for each of Bone.COUNT
  vec4 figureOrigin; // and the height of the bed under it
  vec4 printScale; // uv per metre, then the margin in metres
};

uniform sampler2D worldDepth;

const vec3 VIOLET = vec3(0.608, 0.361, 1.0);
const vec3 FIGURE_INK = 0.7 * INK;

flat VARYING vec2 pixelToWorldUv;

#ifdef VERTEX
// The size of one pixel of the screen at a point.
float pixelMetres(vec3 position) {
  return 2.0 * upAndHalfHeight.w * screenSize.w * max(dot(position - EYE, CAMERA_FORWARD), NEAR_PLANE);
}

// The ink line looks as wide on a screen of any density.
float inkPixels() {
  return max(screenSize.y / 560.0, 1.1);
}

void project(vec3 position) {
  pixelToWorldUv = worldUv(vec2(1.0));
  gl_Position = viewProjection * vec4(position, 1.0);
}
#else
// Metres from this fragment back to the world's surface; negative when the world is in front.
float clearOfWorld() {
  float depth = textureLod(worldDepth, gl_FragCoord.xy * pixelToWorldUv, 0.0).r;
  return 1.0 / inverseDepth(depth) - 1.0 / gl_FragCoord.w;
}

// The world's depth is coarser than the screen, so it gives way a little to soles and palms that touch it.
bool hiddenByWorld() {
  return clearOfWorld() < -0.2;
}
#endif
