// FXAA, a clamped sharpen by the nearness in alpha, then the glow.
#include "full-screen.glsl"
#include "tags.glsl"

#ifdef FRAGMENT
uniform mediump sampler2D world;
uniform mediump sampler2D glow;

const vec3 LUMA = vec3(0.3, 0.55, 0.15);
const float LEAST_CONTRAST = 0.055;
const float SHARPEN_FAR = 0.11;
const float SHARPEN_NEAR = 0.2;
const float MOST_SHARPENING = 0.04;
const vec3 VIGNETTE = vec3(0.22, 0.25, 0.14);

vec3 colourAt(int x, int y) {
  return texelFetch(world, ivec2(x, y), 0).rgb;
}

// The sum over this pixel's block of 2 by 2, which derivatives give with no lookup.
float overBlock(float value, ivec2 pixel) {
  vec2 toOther = vec2(1 - 2 * (pixel & 1));
  float row = 2.0 * value + toOther.x * dFdx(value);
  return 2.0 * row + toOther.y * dFdy(row);
}

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  ivec2 last = ivec2(sizeAndPixelAngle.xy) - 1;
  ivec2 before = max(here - 1, 0);
  ivec2 after = min(here + 1, last);
  vec4 centre = texelFetch(world, here, 0);
  vec3 left = colourAt(before.x, here.y);
  vec3 right = colourAt(after.x, here.y);
  vec3 below = colourAt(here.x, before.y);
  vec3 above = colourAt(here.x, after.y);
  vec4 steps = dot(centre.rgb, LUMA) - vec4(dot(left, LUMA), dot(right, LUMA), dot(below, LUMA), dot(above, LUMA));
  vec2 change = abs(steps.xz) + abs(steps.yw);

  // A pixel on the step of an edge cannot tell which way the edge runs, but its block can.
  float vote = overBlock(change.x - change.y, here);
  bool upright = vote > 0.0;
  float sure = ramp(0.0, 2.0, abs(vote) / (change.x + change.y + 0.01));
  vec3 colour = centre.rgb;
  if (max(change.x, change.y) > LEAST_CONTRAST) {
    ivec2 along = upright ? ivec2(0, 2) : ivec2(2, 0);
    vec3 near = upright ? below + above : left + right;
    vec3 far = texelFetch(world, max(here - along, 0), 0).rgb + texelFetch(world, min(here + along, last), 0).rgb;
    colour = mix(0.44 * colour + 0.26 * near + 0.02 * far, 0.2 * colour + 0.22 * near + 0.18 * far, sure);
  }
  // Sharpening across an edge makes up for being scaled to the screen. What is near gets more.
  float across = upright ? steps.x + steps.y : steps.z + steps.w;
  float strength = mix(SHARPEN_FAR, SHARPEN_NEAR, nearnessOf(centre.a));
  colour += clamp(across * strength, -MOST_SHARPENING, MOST_SHARPENING);
  colour += textureLod(glow, inGlow(uv), 0.0).rgb * (1.0 - 0.7 * colour);
  vec2 fromMiddle = uv - 0.5;
  result = vec4(colour * (1.0 - VIGNETTE * dot(fromMiddle, fromMiddle)), 1.0);
}
#endif
