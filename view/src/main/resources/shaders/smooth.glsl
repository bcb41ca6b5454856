// FXAA, a clamped sharpen whose strength the ink pass left in alpha, then the glow.
#include "full-screen.glsl"

#ifdef FRAGMENT
uniform mediump sampler2D inked;
uniform mediump sampler2D glow;

const vec3 LUMA = vec3(0.3, 0.55, 0.15);
const float LEAST_CONTRAST = 0.055;
const float SHARPEN = 0.5;
const float MOST_SHARPENING = 0.03;
const vec3 VIGNETTE = vec3(0.22, 0.25, 0.14);

vec3 colourAt(vec2 offset) {
  return textureLod(inked, inUse(uv + offset), 0.0).rgb;
}

float lumaAt(int x, int y) {
  return dot(texelFetch(inked, ivec2(x, y), 0).rgb, LUMA);
}

// Luma bends more across an edge or a line than along it. Blurs along it: the surer that is, the further.
vec3 alongEdge(vec3 colour, vec4 steps, float luma, ivec2 before, ivec2 after) {
  vec4 sides = luma - steps;
  vec4 corners = vec4(lumaAt(before.x, before.y), lumaAt(after.x, before.y), lumaAt(before.x, after.y), lumaAt(after.x, after.y));
  vec2 rows = abs(corners.xz + corners.yw - 2.0 * sides.zw);
  vec2 columns = abs(corners.xy + corners.zw - 2.0 * sides.xy);
  float across = rows.x + rows.y + 2.0 * abs(steps.x + steps.y) + abs(steps.x - steps.y);
  float up = columns.x + columns.y + 2.0 * abs(steps.z + steps.w) + abs(steps.z - steps.w);
  float sure = ramp(0.0, 0.25, abs(across - up) / (across + up));
  vec2 offset = (across > up ? vec2(0.0, 1.0) : vec2(1.0, 0.0)) * (0.7 + 0.8 * sure) / sizeAndPixelAngle.xy;
  return 0.2 * colour + 0.4 * (colourAt(offset) + colourAt(-offset));
}

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  ivec2 before = max(here - 1, 0);
  ivec2 after = min(here + 1, ivec2(sizeAndPixelAngle.xy) - 1);
  vec4 centre = texelFetch(inked, here, 0);
  float luma = dot(centre.rgb, LUMA);
  vec4 steps = luma - vec4(lumaAt(before.x, here.y), lumaAt(after.x, here.y), lumaAt(here.x, before.y), lumaAt(here.x, after.y));
  vec2 contrast = max(abs(steps.xz), abs(steps.yw));

  vec3 colour = centre.rgb;
  if (max(contrast.x, contrast.y) > LEAST_CONTRAST) {
    colour = alongEdge(colour, steps, luma, before, after);
  } else {
    colour += centre.a * clamp(dot(steps, vec4(0.25 * SHARPEN)), -MOST_SHARPENING, MOST_SHARPENING);
  }
  colour += textureLod(glow, inGlow(uv), 0.0).rgb * (1.0 - 0.7 * colour);
  vec2 fromMiddle = uv - 0.5;
  result = vec4(colour * (1.0 - VIGNETTE * dot(fromMiddle, fromMiddle)), 1.0);
}
#endif
