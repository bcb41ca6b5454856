// FXAA, a clamped sharpen whose strength the ink pass left in alpha, then the glow.
#include "frame.glsl"
#include "full-screen.glsl"

#ifdef FRAGMENT
uniform mediump sampler2D inked;
uniform mediump sampler2D glow;

const float LEAST_CONTRAST = 0.1;
const float LONGEST_BLUR = 2.0;
const float SHARPEN = 0.45;
const float MOST_SHARPENING = 0.035;
const float VIGNETTE = 0.16;

vec3 colourAt(vec2 pixels) {
  return textureLod(inked, uv + pixels / sizeAndPixelAngle.xy, 0.0).rgb;
}

float luma(vec3 colour) {
  return dot(colour, vec3(0.3, 0.55, 0.15));
}

float lumaAt(ivec2 pixel) {
  return luma(texelFetch(inked, pixel, 0).rgb);
}

void main() {
  vec4 centre = texelFetch(inked, ivec2(gl_FragCoord.xy), 0);
  vec3 colour = centre.rgb;
  ivec4 around = ivec4(clamp(gl_FragCoord.xyxy + vec4(-1, -1, 1, 1), vec4(0.5), sizeAndPixelAngle.xyxy - 0.5));
  vec4 corners = vec4(lumaAt(around.xy), lumaAt(around.zy), lumaAt(around.xw), lumaAt(around.zw));
  float middle = luma(colour);
  vec2 slope = vec2(corners.y + corners.w - corners.x - corners.z, corners.z + corners.w - corners.x - corners.y);
  if (length(slope) > LEAST_CONTRAST) {
    // Blur along the edge: further, the nearer it is to level or upright, where its steps are longest.
    vec2 along = normalize(vec2(slope.y, -slope.x));
    along *= 0.5 * min(LONGEST_BLUR, 0.4 / (min(abs(along.x), abs(along.y)) + 0.001) + 0.6);
    colour = 0.2 * colour + 0.4 * (colourAt(along) + colourAt(-along));
  }
  colour += centre.a * clamp(SHARPEN * (middle - dot(corners, vec4(0.25))), -MOST_SHARPENING, MOST_SHARPENING);

  colour += textureLod(glow, uv, 0.0).rgb * (1.0 - 0.7 * colour);
  vec2 fromMiddle = uv - 0.5;
  colour *= 1.0 - VIGNETTE * 2.0 * dot(fromMiddle, fromMiddle) * vec3(1.0, 1.05, 0.7);
  result = vec4(colour, 1.0);
}
#endif
