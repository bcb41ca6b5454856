// Falling water, foam, mist, the lighthouse's beams, fireflies and the windmill's sails. Each is a soft outline, frayed and
// streaked by noise; the vertex stage says how much. See IsleEffects for the vertices.
#include "light.glsl"

// The noise repeats after this many cells, so that it can scroll for ever.
const float REPEAT = 60.0;

VARYING vec4 flow;
VARYING mediump vec2 outline;
// Metres along the view, and how quickly it fades where it meets the world.
VARYING vec2 aheadAndContact;
// How far noise eats into the outline, how sharp its edge is, its opacity, and 1 for paint or 0 for light.
VARYING mediump vec4 style;
VARYING mediump vec3 trough;
VARYING mediump vec3 crest;

#ifdef VERTEX
layout(location = 0) in vec4 pointAndKind;
layout(location = 1) in vec4 outlineAndOwn;
layout(location = 2) in vec2 opacityAndAmount;

const vec3 CLEAR_WATER = vec3(0.07, 0.42, 0.48);
const vec3 WHITE_WATER = vec3(0.92, 0.98, 1.0);
const vec3 LAMPLIGHT = vec3(1.0, 0.88, 0.62);
const vec3 FIREFLY = vec3(0.85, 1.0, 0.3);
const vec3 WEST = vec3(-1.0, 0.0, 0.0);

// From 0 to 1, once in so many seconds.
float cycle(float seconds) {
  return fract(SECONDS / seconds);
}

// Spray scatters light, so it is bright from every side.
vec3 scattered(vec3 position) {
  float sun = 0.3 + 0.7 * castShadow(position + KEY_DIRECTION * 2.0);
  vec3 light = SHADE_LIGHT * 1.35 + KEY_LIGHT * (0.55 * sun);
  // Gold and violet would add up to pink.
  return mix(light, vec3(dot(light, vec3(0.36))), 0.55 * (1.0 - NIGHT));
}

vec3 beamAxis() {
  float turn = TAU * cycle(15.0);
  return vec3(cos(turn), 0.0, sin(turn));
}

void main() {
  vec3 position = pointAndKind.xyz;
  int kind = int(pointAndKind.w);
  vec2 own = outlineAndOwn.zw;
  float opacity = opacityAndAmount.x;
  float amount = opacityAndAmount.y;
  outline = outlineAndOwn.xy;
  vec3 facingEye = CAMERA_RIGHT * outline.x + CAMERA_UP * outline.y;
  flow = vec4(0.0);

  if (kind == 0) {
    flow = vec4(own.x, own.y - REPEAT * cycle(20.0), own.x * 3.1, own.y * 2.0 - REPEAT * cycle(8.0));
    style = vec4(1.05, 4.5, opacity, 1.0);
    vec3 light = scattered(position);
    trough = mix(CLEAR_WATER, WHITE_WATER, 0.62 * amount * amount) * light;
    crest = mix(CLEAR_WATER, WHITE_WATER, min(0.25 + 2.0 * amount, 1.0)) * light;
  } else if (kind == 1) {
    float age = fract(cycle(5.0) + own.x);
    position += vec3(-0.9 * amount, (0.3 + 1.1 * age) * amount, 1.8 * own.y) * age + vec3(0.0, 1.2, 0.0);
    crest = trough = WHITE_WATER * scattered(position);
    float radius = amount * (0.5 + 0.75 * age);
    opacity *= ramp(0.0, 0.12, age) * (1.0 - age) * ramp(radius, 2.2 * radius, distance(position, EYE));
    position += facingEye * radius;
    flow = vec4(outline * 1.4 - vec2(0.0, age), outline * 3.3) + 37.0 * own.x;
    style = vec4(0.5, 1.25, opacity, 1.0);
  } else if (kind == 2) {
    vec3 axis = beamAxis() * own.x;
    position += axis * own.y;
    vec3 across = cross(axis, normalize(position - EYE));
    // Seen end on it is only the flare, and by day it folds away.
    position += normalize(across) * (outline.x * amount * step(0.05, NIGHT));
    style = vec4(0.0, 0.85, 0.6 * opacity * NIGHT * ramp(0.03, 0.3, length(across)), 0.0);
  } else if (kind == 3) {
    vec3 toEye = normalize(EYE - position);
    float dazzle = pow(abs(dot(toEye, beamAxis())), 40.0);
    position += toEye * 4.0 + facingEye * (amount * NIGHT * (1.0 + 1.6 * dazzle));
    style = vec4(0.0, 0.7, 0.45 + 0.55 * dazzle, 0.0);
  } else if (kind == 4) {
    vec3 wander = sin(TAU * (vec3(cycle(12.0), cycle(5.0), cycle(15.0)) + own.x * vec3(1.0, 1.7, 2.3)));
    position += wander * vec3(0.9, 0.2, 0.9);
    position += facingEye * ((amount + 0.007 * distance(position, EYE)) * ramp(0.6, 1.0, NIGHT));
    style = vec4(0.0, 1.1, ramp(-0.7, 0.3, wander.y), 0.0);
  } else {
    float turn = TAU * cycle(12.0);
    position.zy += mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * own;
    vec3 light = ambientLight(WEST) + KEY_LIGHT * (0.3 + 0.55 * keyBand(WEST));
    crest = trough = mix(vec3(0.16, 0.08, 0.05), vec3(0.88, 0.74, 0.56), amount) * light;
    style = vec4(0.0, 1.0, opacity, 1.0);
  }

  vec4 air = haze(position);
  if (style.w == 0.0) {
    crest = trough = (kind == 4 ? FIREFLY : LAMPLIGHT) * sqrt(air.a);
  } else {
    trough = toneMap(trough * air.a + air.rgb);
    crest = toneMap(crest * air.a + air.rgb);
  }
  gl_Position = viewProjection * vec4(position, 1.0);
  aheadAndContact = vec2(gl_Position.w, kind == 1 || kind == 2 ? 0.3 : 8.0);
}
#else
uniform sampler2D depth;
out vec4 result;

float noise(vec2 point) {
  vec2 cell = floor(point);
  vec2 share = smoothstep(0.0, 1.0, point - cell);
  vec4 edges = fract(mod(vec4(cell, cell + 1.0), REPEAT) * vec4(0.1731, 0.3197, 0.1731, 0.3197)) * 37.0;
  vec4 corners = fract((edges.xzxz + 1.7) * (edges.yyww + 3.1));
  vec2 rows = mix(corners.xz, corners.yw, share.x);
  return mix(rows.x, rows.y, share.y);
}

void main() {
  float streak = 0.58 * noise(flow.xy) + 0.42 * noise(flow.zw);
  float inside = 1.0 - dot(outline, outline) - style.x * (1.0 - streak) * 0.8;
  float cover = clamp(inside * style.y, 0.0, 1.0);
  float gap = 1.0 / inverseDepth(texelFetch(depth, ivec2(gl_FragCoord.xy), 0).r) - aheadAndContact.x;
  float alpha = cover * cover * style.z * clamp(gap * aheadAndContact.y, 0.0, 1.0);
  result = vec4(mix(trough, crest, smoothstep(0.42, 0.6, streak)), style.w) * alpha;
}
#endif
