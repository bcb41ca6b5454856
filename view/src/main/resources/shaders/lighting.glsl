// Lights each pixel of the surface buffers once, and inks it.
#include "carried-light.glsl"
#include "light.glsl"
#include "screen-grid.glsl"
#include "surface-buffers.glsl"
#include "ink.glsl"
#include "noise.glsl"
#ifdef WET
#include "wet-ground.glsl"
#endif

// From the eye through this pixel, to a point one metre ahead; then that ray's length.
VARYING vec4 ray;
VARYING vec4 hazeColourAndDensity;
// 1 while the hero stands, and more as he crouches.
flat VARYING float squat;

#ifdef VERTEX
void main() {
  ray.xyz = gridRay();
  ray.w = length(ray.xyz);
  hazeColourAndDensity = vec4(skyColour(ray.xyz / ray.w), hazeToward(ray.xyz / ray.w));
  carryLight();
  carryInk();
  squat = 1.62 / clamp(HERO_STATURE, 0.7, 1.62);
#ifdef WET
  carryWetness();
#endif
}
#else
uniform mediump sampler2D paints;
uniform mediump sampler2D shapes;
uniform sampler2D depth;
out vec4 result;

// The share of the key that gets past the hero, who is taken to be legs, a cloak and a head; and the share of all light.
vec2 heroShadow(vec3 position) {
  vec3 offset = heroFeet.xyz - position;
  float along = dot(offset.xz, KEY_DIRECTION.xz) / dot(KEY_DIRECTION.xz, KEY_DIRECTION.xz);
  vec3 miss = KEY_DIRECTION * max(along, 0.0) - offset;
  float aside = length(miss.xz) * (1.3 - 0.3 * squat);
  miss.y *= squat;
  float outline = 0.3 - 0.17 * ramp(1.48, 1.58, miss.y) - 0.3 * ramp(1.75, 1.95, miss.y);
  float outside = max(max(aside - outline, 0.1 - 0.14 * miss.y - aside), -0.05 - miss.y);
  float contact = max(1.0 - 1.8 * dot(offset.xz, offset.xz) - 0.16 * offset.y * offset.y, 0.0);
  return vec2(clamp(0.5 + 14.0 * outside, 0.1, 1.0), 1.0 - 0.62 * contact * contact);
}

// Even a matte road or wall mirrors a low sun when the eye looks along it, which lays a streak of gold down a street.
float sheen(vec3 normal, bool soft) {
  float aligned = max(dot(reflect(ray.xyz, normal), KEY_DIRECTION) / ray.w, 0.0);
  aligned *= aligned;
  aligned *= aligned;
  aligned *= aligned;
  return soft ? 0.0 : (0.02 + 0.3 * aligned * aligned) * aligned * (1.0 - KEY_DIRECTION.y);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float stored = texelFetch(depth, pixel, 0).r;
  result = vec4(0.0);
  if (stored == 1.0) return;

  vec4 paint = texelFetch(paints, pixel, 0);
  vec4 shape = unpackShape(texelFetch(shapes, pixel, 0));
  float ahead = 1.0 / inverseDepth(stored);
  vec3 position = EYE + ray.xyz * ahead;
  vec3 normal = shape.xyz;
  bool wire = abs(shape.w) < 0.01;
  bool soft = shape.w < -0.01;
  float openness = wire ? 1.0 : abs(shape.w);

  // Light wraps round leaves.
  float key = soft ? clamp(0.5 + 0.8 * dot(normal, KEY_DIRECTION), 0.0, 1.0) : keyBand(normal);
  vec2 pastHero = heroShadow(position);
  vec3 lifted = position + normal * SHADOW_OFFSET;
  // Under cloud the key is only the brighter side of the sky, and casts no shadow.
  float unshadowed = SHADOWLESS;
  if (key * (1.0 - unshadowed) > 0.0) {
    unshadowed = max(unshadowed, ramp(0.2, 0.8, castShadow(lifted)) * pastHero.x);
  }
  // Leaves and sand scatter some of the sun into their own shade.
  key = max(key * unshadowed, soft ? 0.17 : 0.0) * (0.55 + 0.45 * openness);
  // A strong key replaces most of the shade's colour, or gold and violet would add up to pink.
  vec3 sun = KEY_LIGHT * key;
  vec3 light = ambientLight(normal) * (openness * (1.0 - min(0.55 * sun.r, 0.7))) + sun;
  if (lifted.y < LAMP_HEIGHT) {
    vec4 street = streetLight(lifted);
    light = (light + street.rgb) * street.a;
  }

  vec3 colour = paintColour(paint);
  float clear = clearness(hazeColourAndDensity.w, ahead * ray.w, position.y);
  float glow = clamp(0.75 * max(colour.r, max(colour.g, colour.b)) - 0.25, 0.0, 1.0) * paint.a * max(NIGHT, step(GLOWS_BY_DAY, colour.r)) * clear;
  colour = colour * mix(light * pastHero.y, vec3(1.0), paint.a) + sun * sheen(normal, soft);
#ifdef WET
  if (min(min(position.y - SEA_LEVEL, normal.y - 0.97), min(shape.w, -ray.y)) > 0.0) {
    colour = wetGround(colour, position, ray, ahead, light, hazeColourAndDensity.rgb, depth, paints);
  }
#endif
  colour = mix(hazeColourAndDensity.rgb, colour, clear);
  // Ink spares lights, and would be all that is seen of a wire.
  float line = wire ? 0.0 : inkLine(depth, paints, stored, ahead, soft, paint.a) * ramp(0.3, 0.0, glow);
  result = vec4(inked(toneMap(colour), line) + dither(gl_FragCoord.xy), tagFor(glow, ahead));
}
#endif
