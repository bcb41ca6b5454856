// Copies the world, sinking the part of it that is below the waterline in haze, and drawing the meniscus on that line.
#include "carried-light.glsl"
#include "screen-grid.glsl"
#include "water.glsl"
#include "tags.glsl"
#include "noise.glsl"

VARYING vec4 rayAndLensDepth;
VARYING vec2 uv;
VARYING mediump vec3 glow;
flat VARYING vec4 drifts;
flat VARYING vec4 keySlantStrengthAndFocus;
flat VARYING mediump vec3 daylight;

#ifdef VERTEX
void main() {
  vec3 ray = gridRay();
  rayAndLensDepth = vec4(ray, lensDepth(ray));
  uv = (0.5 + 0.5 * gl_Position.xy) * worldSize.xy * worldSize.zw;
  glow = waterGlow(normalize(ray), rayAndLensDepth.w);
  drifts = causticDrifts();
  vec3 key = keyUnderWater();
  keySlantStrengthAndFocus = vec4(key.xz / key.y, waveStrength(bedUnderEye.z), min(KEY_LIGHT.g * (0.4 + KEY_DIRECTION.y), 1.0));
  daylight = lightOnWater();
  carryLight();
}
#else
uniform mediump sampler2D world;
uniform sampler2D depth;
uniform mediump sampler2D ceiling;
out vec4 result;

// Half the height of the meniscus on the lens, in metres.
const float MENISCUS = 0.0045;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float lens = rayAndLensDepth.w;
  result = texelFetch(world, pixel, 0);
  if (lens > 0.0) {
    vec4 open = textureLod(ceiling, uv, 0.0);
    vec3 fromEye = rayAndLensDepth.xyz / inverseDepth(texelFetch(depth, pixel, 0).r);
    float metres = length(fromEye);
    vec3 point = EYE + fromEye;
    float deep = waveHeight(point.xz, keySlantStrengthAndFocus.z) - point.y;
    vec3 colour = 2.0 * toLinear(open.rgb);
    float tag = TAG_WATER;
    if (deep > 0.0 && metres < UNDERWATER_SIGHT) {
      float focus = keySlantStrengthAndFocus.w * ramp(0.0, 0.6, deep) * ramp(45.0, 8.0, metres) / (1.0 + 0.05 * deep);
      float net = caustics(point.xz + keySlantStrengthAndFocus.xy * deep, drifts, wholeLevel(log2(metres * 0.2)));
      // Water scatters light into every shadow, and takes the warmth out of a low sun.
      vec3 lit = toLinear(result.rgb);
      lit = mix(lit, dot(lit, vec3(0.33)) * vec3(0.9, 1.1, 1.05), 0.35) * 1.25 * (1.0 + 0.75 * focus * net) * exp(-DIMMING * deep) * vec3(0.62, 0.97, 1.0);
      colour = mix(mix(glow, colour, ramp(25.0, UNDERWATER_SIGHT, metres)), lit, throughWater(metres, lens));
      tag += (result.a - TAG_WATER) * 0.4 * ramp(25.0, 3.0, metres);
    }
    colour += vec3(0.16, 0.42, 0.42) * daylight * (open.a * keySlantStrengthAndFocus.w * exp(-0.05 * lens));
    result = vec4(toneMap(colour) + dither(gl_FragCoord.xy), tag);
  }
  // A bright bead, and under it the dark edge where it bends the view.
  float bead = max(1.0 - abs(lens) / MENISCUS, 0.0);
  float under = max(1.0 - abs(lens - 2.0 * MENISCUS) / (2.0 * MENISCUS), 0.0);
  result.rgb = mix(result.rgb * (1.0 - 0.22 * under), sqrt(daylight * vec3(0.9, 1.1, 1.1) + 0.08), 0.75 * bead);
}
#endif
