// What the heroes' programs share: one hero's bones, the test against the world's depth, and the light on a costume.
#include "light.glsl"

layout(std140) uniform Figure {
  vec4 boneRows[66]; // three for each of Bone.COUNT
  vec4 figureOrigin;
  vec4 printScale; // uv per metre, then the margin in metres
};

uniform sampler2D worldDepth;

const vec3 VIOLET = vec3(0.608, 0.361, 1.0);
const vec3 FIGURE_INK = 0.7 * INK;

// The size of one pixel of the screen at a point.
float pixelMetres(vec3 position) {
  return 2.0 * upAndHalfHeight.w * screenSize.w * max(dot(position - EYE, CAMERA_FORWARD), NEAR_PLANE);
}

// The ink line looks as wide on a screen of any density.
float inkPixels() {
  return max(screenSize.y / 560.0, 1.1);
}

#ifdef FRAGMENT

// Metres from this fragment back to the world's surface; negative when the world is in front.
float clearOfWorld() {
  float depth = textureLod(worldDepth, worldUv(gl_FragCoord.xy), 0.0).r;
  return 1.0 / inverseDepth(depth) - 1.0 / gl_FragCoord.w;
}

// The world's depth is coarser than the screen, so it gives way a little to soles and palms that touch it.
bool hiddenByWorld() {
  return clearOfWorld() < -0.2;
}

// A costume, lit and tone mapped. Colour and glow are linear.
vec3 lightFigure(vec3 colour, vec3 glow, vec3 position, vec3 normal, float sheen) {
  vec3 toEye = normalize(EYE - position);
  float sun = castShadow(position + vec3(0.0, SHADOW_OFFSET, 0.0));
  vec3 light = ambientLight(normal) + streetLight(position).rgb + KEY_LIGHT * (sun * keyBand(normal));

  // A fill over the camera's shoulder, on the sun's side, models the back even when he faces the sunset.
  float sunSide = clamp(4.0 * dot(KEY_DIRECTION, CAMERA_RIGHT) + 0.5, -1.0, 1.0);
  vec3 fill = normalize(0.75 * sunSide * CAMERA_RIGHT + 0.75 * CAMERA_UP + 0.45 * toEye);
  float filled = dot(normal, fill);
  vec3 fillLight = mix(vec3(0.50, 0.50, 0.58), vec3(0.30, 0.36, 0.56), NIGHT);
  light += fillLight * (0.25 + 0.75 * smoothstep(0.26, 0.36, filled));
  vec3 gloss = fillLight * (sheen * smoothstep(0.87, 0.93, dot(normal, normalize(fill + toEye))));

  // The rim is the sun's own colour on its side, and cool sky light on the other, strongest in shade.
  float edge = 1.0 - max(dot(normal, toEye), 0.0);
  float keyward = smoothstep(-0.25, 0.35, dot(normal, KEY_DIRECTION) + 0.5 * edge * max(-dot(toEye, KEY_DIRECTION), 0.0));
  vec3 rim = KEY_LIGHT * (keyward * (0.08 + 0.22 * sun) * smoothstep(0.42, 0.56, edge))
      + vec3(0.20, 0.30, 0.56) * (smoothstep(0.44, 0.58, edge) * smoothstep(-0.25, 0.5, normal.y - 0.6 * sunSide * dot(normal, CAMERA_RIGHT)) * mix(1.0 - 0.6 * sun, 1.0, NIGHT));

  vec4 air = haze(position);
  return toneMap((colour * light + gloss + rim * (10.0 * sheen) + glow) * air.a + air.rgb);
}
#endif
