// Drops, mist and bubbles that face the eye, and foam and rings that lie on the waves: see Spray.java.
#include "water.glsl"

layout(std140) uniform Specks {
  vec4 specks[2 * MOST_SPECKS]; // place and radius; then look, the share of life spent, a seed and opacity
  // A line across a wake has its bearing for a seed, and half its boat's beam for opacity.
};

const int DROP = 0;
const int MIST = 1;
const int BUBBLE = 2;
const int FOAM = 3;
const int WAKE = 5;

flat VARYING int look;
flat VARYING vec3 spentOpacityAndLevel;
flat VARYING mediump vec3 white;
flat VARYING vec2 pixelToUv;
VARYING vec4 cornerAndLaceUv;
// In half beams, the way out from its middle and its half width; then the share of its length.
VARYING vec3 onWake;
// Positive on the side of the waterline where it belongs.
VARYING float sideOfWaterline;

#ifdef VERTEX
void main() {
  vec4 place = specks[gl_VertexID / 6 * 2];
  vec4 state = specks[gl_VertexID / 6 * 2 + 1];
  int index = gl_VertexID % 6;
  vec2 corner = vec2(index & 1, index >= 2 && index != 3) * 2.0 - 1.0;
  look = int(state.x);
  if (look == WAKE && corner.y > 0.0 && state.y < 1.0) {
    place = specks[gl_VertexID / 6 * 2 + 2];
    state = specks[gl_VertexID / 6 * 2 + 3];
  }
  onWake = vec3(vec2(corner.x, 1.0) * place.w / state.w, state.y);
  float metres = distance(place.xyz, EYE);
  float pixel = metres * 2.0 * upAndHalfHeight.w / worldSize.y;
  float radius = max(place.w, 1.2 * pixel);
  vec3 position = place.xyz + (CAMERA_RIGHT * corner.x + CAMERA_UP * corner.y * (look == DROP ? 1.7 : 1.0)) * radius;
  cornerAndLaceUv = vec4(corner, corner * 0.16 + state.z * vec2(1.0, 7.0));
  if (look >= FOAM) {
    // What floats keeps the bed's height in place of its own.
    position.xz = place.xz + (look == WAKE ? corner.x * vec2(-sin(state.z), cos(state.z)) : corner) * radius;
    position.y = waveHeight(position.xz, waveStrength(place.y));
    cornerAndLaceUv.zw = position.xz * 0.42;
    metres = distance(position, EYE);
    state.w = look == WAKE ? ramp(300.0, 240.0, metres) : state.w;
  }
  gl_Position = viewProjection * vec4(position, 1.0);
  vec3 ray = (position - EYE) / max(gl_Position.w, NEAR_PLANE);
  float lens = lensDepth(ray) + lapping(lappingPhases(ray));
  sideOfWaterline = look == BUBBLE ? lens : -lens;
  float clear = look == BUBBLE ? throughWater(metres, lens).g : clearness(HAZE_DENSITY, metres, 0.0);
  spentOpacityAndLevel = vec3(state.y, state.w * clear * ramp(0.4, 1.2, metres) * place.w / radius, wholeLevel(log2(metres * 0.4)));
  vec3 light = foamLight();
  white = toneMap(look == BUBBLE ? vec3(0.8, 1.3, 1.4) * lightInWater() + 0.08 : light);
  pixelToUv = worldSize.zw;
}
#else
uniform sampler2D depth;
out vec4 result;

void main() {
  vec2 corner = cornerAndLaceUv.xy;
  float spent = spentOpacityAndLevel.x;
  float inside = max(1.0 - dot(corner, corner), 0.0);
  float lace = textureLod(ripples, cornerAndLaceUv.zw, look == MIST ? 0.0 : spentOpacityAndLevel.z).b;
  if (look == FOAM || look == WAKE) lace = 0.65 * lace + 0.45 * textureLod(ripples, cornerAndLaceUv.zw * 0.23, spentOpacityAndLevel.z - 2.0).b;
  // From afar lace averages out, and what is left of it must still read as white.
  lace += 0.26 * ramp(3.0, 6.0, spentOpacityAndLevel.z);
  float cover;
  if (look == DROP) {
    cover = min(2.0 * inside, 1.0) * ramp(1.0, 0.6, spent);
  } else if (look == BUBBLE) {
    cover = ramp(0.0, 0.25, inside) * (1.0 - 0.85 * ramp(0.2, 0.7, inside)) + ramp(0.35, 0.1, distance(corner, vec2(-0.3, 0.35)));
  } else if (look <= FOAM) {
    // Froth does not fade: it opens into lace, and the lace breaks.
    cover = ramp(0.0, look == MIST ? 0.25 : 0.07, lace + inside * ((look == MIST ? 0.42 : 0.27) - 0.26 * spent) - 0.72) * ramp(0.0, 0.6, inside) * ramp(1.0, 0.5, spent);
  } else if (look == WAKE) {
    // Each arm is a row of short crests that slant across it. The churned track starts at the stern.
    float aside = abs(onWake.x);
    float crests = abs(fract(1.1 * onWake.y - 0.6 * aside) - 0.5);
    float arm = ramp(0.35 + 1.7 * onWake.z, 0.0, abs(onWake.y - aside - 0.4 - 1.7 * onWake.z)) * (1.15 - 1.1 * crests);
    float track = ramp(1.1 + onWake.z, 0.2, aside) * ramp(0.0, 0.06, onWake.z);
    float stirred = max(arm, track) * (1.0 - onWake.z);
    cover = max(ramp(0.0, 0.07, lace + 0.55 * stirred - 0.78) * ramp(0.0, 0.2, stirred), 0.3 * stirred);
  } else {
    // A ring thins and breaks as it spreads.
    cover = ramp(0.0, 0.04, 0.1 - 0.08 * spent + 0.25 * (lace - 0.5) - abs(inside - 0.24)) * ramp(1.0, 0.3, spent) * ramp(0.0, 0.05, inside);
  }
  float clear = 1.0 / inverseDepth(textureLod(depth, gl_FragCoord.xy * pixelToUv, 0.0).r) - 1.0 / gl_FragCoord.w;
  result = vec4(white, 1.0) * (min(cover, 1.0) * spentOpacityAndLevel.y * ramp(0.0, 0.2, clear) * step(0.0, sideOfWaterline));
}
#endif
