// What the heroes' programs share: one hero's bones, and the test against the world's depth. Uniforms are read only
// in the vertex stage, where they cost a software renderer a tenth as much.
#include "light.glsl"

layout(std140) uniform Figure {
  vec4 boneRows[72]; // three for each of Bone.COUNT, and for one more that leaves the cape where it is
  vec4 figureOrigin; // then the height of the bed under the hero
  vec4 figureAccent; // the hero's colour, then how opaque the body is
  vec4 figureDye; // what a printed panel multiplies the cloth by, then 1 if the outline has a rim
  vec4 figureHatched; // 1 if the hero shows through what hides him
};

uniform sampler2D worldDepth;

const vec3 FIGURE_INK = 0.7 * INK;

flat VARYING vec2 pixelToWorldUv;
flat VARYING float hatched;

#ifdef VERTEX
// The size of one pixel of the screen at a point.
float pixelMetres(vec3 position) {
  return 2.0 * upAndHalfHeight.w * screenSize.w * max(dot(position - EYE, CAMERA_FORWARD), NEAR_PLANE);
}

// The ink line looks as wide on a screen of any density.
float inkPixels() {
  return max(screenSize.y / 520.0, 1.2);
}

// The side of the picture that a hero is lit from: above, and toward the sun even when he faces it.
vec3 litSide() {
  return normalize(CAMERA_RIGHT * clamp(4.0 * dot(KEY_DIRECTION, CAMERA_RIGHT) + 0.9, -1.0, 1.0) + 0.6 * CAMERA_UP);
}

// The colour of the sun or the moon.
vec3 rimColour() {
  return mix(vec3(1.0, 0.93, 0.80), sqrt(KEY_LIGHT / max(max(KEY_LIGHT.r, KEY_LIGHT.b), 0.01)), 0.85);
}

void project(vec3 position) {
  pixelToWorldUv = worldUv(vec2(1.0));
  hatched = figureHatched.x;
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

// Where the world hides the played hero he is hatched in his colour. Unlike a blend, that looks the same where limbs overlap.
bool betweenHatches() {
  return fract((gl_FragCoord.x + gl_FragCoord.y) * 0.25 + 0.1) > 0.5 * hatched;
}
#endif
