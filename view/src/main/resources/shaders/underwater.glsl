// Copies the world, sinking the part of it that is below the waterline in haze, and drawing the meniscus on that line.
#include "screen-grid.glsl"
#include "water.glsl"
#include "tags.glsl"
#include "noise.glsl"

VARYING vec4 rayAndLensDepth;
VARYING vec4 uvAndLapping;
VARYING mediump vec4 glowAndStretch;
flat VARYING vec4 drifts;
flat VARYING vec4 eyeAndKeySlant;
flat VARYING mediump vec4 shaftsAndFocus;
flat VARYING mediump vec4 beadAndGain;

#ifdef VERTEX
void main() {
  vec3 ray = gridRay();
  rayAndLensDepth = vec4(ray, lensDepth(ray));
  uvAndLapping = vec4((0.5 + 0.5 * gl_Position.xy) * worldSize.xy * worldSize.zw, lappingPhases(ray));
  glowAndStretch = vec4(waterGlow(normalize(ray), rayAndLensDepth.w), length(ray));
  drifts = causticDrifts();
  vec3 key = keyUnderWater();
  eyeAndKeySlant = vec4(EYE.xz, key.xz / key.y);
  float focus = min(KEY_LIGHT.g * (0.9 + KEY_DIRECTION.y), 1.0);
  vec3 light = lightInWater();
  shaftsAndFocus = vec4(vec3(0.16, 0.42, 0.36) * light * (min(focus, 0.7) * exp(-0.05 * max(SEA_LEVEL - EYE.y, 0.0))), focus);
  beadAndGain = vec4(sqrt(foamLight() * vec3(0.95, 1.15, 1.15)), min(1.35 / (lightOnWater().g + 0.15), 2.8));
}
#else
uniform mediump sampler2D world;
uniform sampler2D depth;
uniform mediump sampler2D ceiling;
out vec4 result;

// Half the height of the meniscus on the lens, in metres.
const float MENISCUS = 0.0032;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float lapped = lapping(uvAndLapping.zw);
  float lens = rayAndLensDepth.w + lapped;
  result = texelFetch(world, pixel, 0);
  if (lens > 0.0) {
    vec4 open = textureLod(ceiling, uvAndLapping.xy, 0.0);
    float ahead = 1.0 / inverseDepth(texelFetch(depth, pixel, 0).r);
    vec3 fromEye = rayAndLensDepth.xyz * ahead;
    float metres = ahead * glowAndStretch.w;
    // The surface is taken to be as high everywhere as it is over the lens.
    float deep = lens + NEAR_PLANE * rayAndLensDepth.y - fromEye.y;
    vec3 colour = 2.0 * toLinear(open.rgb);
    float tag = TAG_FAR;
    if (deep > 0.0 && metres < UNDERWATER_SIGHT) {
      float net = caustics(fromEye.xz + eyeAndKeySlant.xy + eyeAndKeySlant.zw * deep, drifts, floor(min(metres * 0.11, 3.0)));
      // Water scatters light into every shadow, and the eye opens to what is left of it.
      vec3 lit = toLinear(result.rgb) * vec3(1.05, 1.08, 0.85) / (1.0 + DIMMING * deep);
      lit *= beadAndGain.w * (1.0 + 0.8 * shaftsAndFocus.w * min(net, 1.5));
      colour = mix(mix(glowAndStretch.rgb, colour, ramp(20.0, 50.0, metres)), lit, throughWater(metres, lens));
      tag += (result.a - TAG_FAR) * 0.6 * ramp(25.0, 3.0, metres);
    }
    result = vec4(toneMap(colour + shaftsAndFocus.rgb * open.a) + dither(gl_FragCoord.xy), tag);
  }
  // A bright bead, thickest where it has lapped highest, and under it the dark edge where it bends the view.
  float bead = clamp(0.8 + 45.0 * lapped - abs(lens) * (2.0 / MENISCUS), 0.0, 0.9);
  float under = max(1.0 - abs(lens - 2.0 * MENISCUS) / (2.0 * MENISCUS), 0.0);
  result.rgb = mix(result.rgb * (1.0 - 0.3 * under), beadAndGain.rgb, bead);
}
#endif
