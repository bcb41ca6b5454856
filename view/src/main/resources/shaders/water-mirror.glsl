// At half the world's density, what flat water would show: the bed by Snell's law, and all that it mirrors.
// The surface pass then ripples both pictures.
#include "water-mesh.glsl"
#include "skyline-blocks.glsl"

VARYING vec3 position;
VARYING mediump float openness;
VARYING mediump vec3 wallLight;
VARYING mediump vec4 horizonAndHaze;
// The camera's axes, scaled so that dividing by the forward one gives -1 to 1 across the screen; then half its size.
flat VARYING vec4 across;
flat VARYING vec4 upward;
flat VARYING vec3 forward;
flat VARYING vec2 inUseUv;
flat VARYING vec4 drifts;
flat VARYING vec4 eyeAndNight;
flat VARYING mediump vec3 daylight;
flat VARYING mediump vec4 sandAndSun;
flat VARYING mat3x4 spheres;

#ifdef VERTEX
void main() {
  position = placeVertex();
  vec3 direction = normalize(position - EYE);
  wallLight = lightOnBlocks(direction);
  horizonAndHaze = vec4(skyColour(direction), hazeToward(direction));
  across = vec4(CAMERA_RIGHT / rightAndHalfWidth.w, rightAndHalfWidth.w * rightAndHalfWidth.w);
  upward = vec4(CAMERA_UP / upAndHalfHeight.w, upAndHalfHeight.w * upAndHalfHeight.w);
  forward = CAMERA_FORWARD;
  inUseUv = worldSize.xy * worldSize.zw;
  drifts = causticDrifts();
  sandAndSun = vec4(vec3(0.62, 0.54, 0.38) * (SHADE_LIGHT + 0.6 * KEY_LIGHT), min(KEY_LIGHT.g * (0.3 + KEY_DIRECTION.y), 1.0));
  mat4x3 rows = transpose(mat3x4(heroSpheres[0], heroSpheres[1], heroSpheres[2]));
  vec3 tightness = 1.0 / (rows[3] * rows[3]);
  spheres = mat3x4(rows[0], tightness.x, rows[1], tightness.y, rows[2], tightness.z);
  eyeAndNight = vec4(EYE, NIGHT);
  // Under cloud the sea turns to slate.
  daylight = lightInWater() * mix(vec3(1.0), vec3(1.0, 0.72, 0.42), OVERCAST);
  openness = placeBedAndOpenness.w;
}
#else
uniform mediump sampler2D world;
uniform sampler2D depth;
uniform mediump sampler2D bedMap;
layout(location = 0) out vec4 beneath;
layout(location = 1) out vec4 mirrored;

// A mirrored ray climbs this much more slowly than on glass, which stretches reflections toward the viewer.
const float CLIMB = 0.8;
// How much of the mirrored sky is the picture of it. The rest is left to the ripples.
const float SKY_COVER = 0.45;

vec2 onScreen(vec3 fromEye) {
  return vec2(dot(fromEye, across.xyz), dot(fromEye, upward.xyz)) / max(dot(fromEye, forward), 0.01);
}

vec2 uvAt(vec2 screen) {
  return min(0.5 + 0.5 * screen, 0.998) * inUseUv;
}

// From the eye to the scenery at a place on the screen.
vec3 seenAt(vec2 screen) {
  vec3 ray = forward + across.xyz * (screen.x * across.w) + upward.xyz * (screen.y * upward.w);
  return ray / inverseDepth(textureLod(depth, uvAt(screen), 0.0).r);
}

vec3 colourAt(vec2 screen) {
  return toLinear(textureLod(world, uvAt(screen), 0.0).rgb);
}

// Whether scenery stands well in front of the water at each corner of this pixel and its neighbours.
bool coveredAllRound(vec3 fromEye) {
  vec4 corners = vec4(
    texelFetch(depth, 2 * ivec2(gl_FragCoord.xy) + ivec2(-1, -1), 0).r, texelFetch(depth, 2 * ivec2(gl_FragCoord.xy) + ivec2(2, -1), 0).r,
    texelFetch(depth, 2 * ivec2(gl_FragCoord.xy) + ivec2(-1, 2), 0).r, texelFetch(depth, 2 * ivec2(gl_FragCoord.xy) + ivec2(2, 2), 0).r);
  return inverseDepth(max(max(corners.x, corners.y), max(corners.z, corners.w))) * dot(fromEye, forward) > 1.1;
}

// The bed's colour, and its depth. It is covered where scenery stands in front of the water.
vec4 refracted(vec3 fromEye, vec3 direction, out bool covered) {
  vec2 screen = onScreen(fromEye);
  float charted = DEEPEST_STORED * textureLod(bedMap, (position.xz - CHART_ORIGIN) / CHART_METRES, 0.0).r + 0.7;
  vec3 onward = seenAt(screen) - fromEye;
  float further = dot(onward, direction);
  covered = further < 0.0 && coveredAllRound(fromEye);
  // What a level ray meets far beyond a crest is no shore, however near it is in height.
  float straight = further > 0.0 ? max(-onward.y, 0.06 * further) : min(-onward.y, 0.2 * further);
  float deep = straight < -1.0 ? charted : clamp(straight, 0.0, charted);
  vec3 bent = refract(direction, vec3(0.0, 1.0, 0.0), 1.0 / WATER_INDEX);
  vec3 landing = fromEye - bent * (deep / bent.y);
  vec3 colour = sandAndSun.rgb;
  if (deep < CLEAR_DEPTH && !covered) {
    // The bend gives way at the edge of the picture, and where something stands in front of the bed.
    vec2 shifted = mix(screen, onScreen(landing), ramp(-1.0, -0.3, screen.y));
    float there = fromEye.y - seenAt(shifted).y;
    shifted = there > 0.0 ? shifted : screen;
    there = there > 0.0 ? there : straight;
    colour = mix(colour, colourAt(shifted), step(-1.0, there) * ramp(charted + 9.0, charted + 4.0, there));
    float focus = sandAndSun.a * ramp(0.05, 0.8, deep) * ramp(90.0, 20.0, dot(fromEye, direction));
    if (focus > 0.0) colour *= 1.0 + 0.6 * focus * caustics(landing.xz + eyeAndNight.xz, drifts, 1.0);
  }
  return vec4(colour, deep);
}

// The light that comes up through the surface from a bed at a depth.
vec3 upwelling(vec3 bed, float deep) {
  vec3 shallows = mix(vec3(0.04, 0.5, 0.42), SHALLOWS, openness);
  vec3 own = mix(shallows, DEEPS, min(1.25 * deep / (deep + 4.5), 1.0)) * daylight;
  vec3 through = bedShows(deep);
  return bed * through + own * (1.0 - through.g);
}

// One sphere in each component.
float heroCover(vec3 ray) {
  vec3 x = spheres[0].xyz - position.x;
  vec3 y = spheres[1].xyz - position.y;
  vec3 z = spheres[2].xyz - position.z;
  vec3 along = max(x * ray.x + y * ray.y + z * ray.z, 0.0);
  vec3 miss = (x * x + y * y + z * z - along * along) * vec3(spheres[0].w, spheres[1].w, spheres[2].w);
  return clamp(1.8 - 1.5 * min(miss.x, min(miss.y, miss.z)), 0.0, 0.9);
}

// Premultiplied. The blocks say how far the ray goes; where that point is on the screen, the picture says what is there.
vec4 reflected(vec3 fromEye, vec3 direction) {
  vec3 ray = vec3(direction.x, abs(direction.y) + 0.004, direction.z);
  vec3 stride = ray * vec3(1.0, CLIMB, 1.0) / max(length(ray.xz), 1e-3);
  ivec2 texel;
  vec2 block = firstBlock(position, stride.xz, stride.y, texel);
  vec3 wall = blockColour(texel, position + stride * block.x, wallLight, eyeAndNight.w);
  wall = mix(horizonAndHaze.rgb, wall, exp(-horizonAndHaze.a * block.x));
  vec4 seen = vec4(wall, 1.0) * block.y;

  float behind = dot(fromEye.xz, stride.xz);
  float guess = dot(seenAt(onScreen(fromEye + stride * block.x)).xz, stride.xz) - behind;
  vec2 screen = onScreen(fromEye + stride * (guess > 0.0 ? guess : block.x));
  vec3 point = seenAt(screen);
  float beyond = dot(point.xz, stride.xz) - behind;
  float trust = ramp(1.0, 0.75, screen.y) * ramp(1.06, 0.98, abs(screen.x)) * ramp(-2.0, 0.0, beyond);
  trust *= step(SEA_LEVEL, point.y + eyeAndNight.y);
  if (trust > 0.0) {
    // Blur grows with the way that the ray has gone. Rows look up and down by turns, and the surface blends them.
    float smear = (0.002 + 0.008 * min(beyond / (beyond + behind), 1.0)) * (4.0 * fract(0.5 * gl_FragCoord.y) - 2.0);
    vec3 picture = colourAt(screen + vec2(0.0, smear));
    seen = mix(seen, vec4(picture, 1.0) * (dot(point, forward) > 0.95 * FAR_PLANE ? SKY_COVER : 1.0), trust);
  }
  return mix(seen, vec4(0.012, 0.012, 0.035, 1.0), heroCover(ray));
}

void main() {
  vec3 fromEye = position - eyeAndNight.xyz;
  vec3 direction = normalize(fromEye);
  bool covered;
  vec4 bed = refracted(fromEye, direction, covered);
  float shore = 1.0 - bed.a / (0.42 + 1.1 * openness);
  float kind = bed.a > CLEAR_DEPTH ? BENEATH_DEEP : mix(BENEATH_SHALLOW, 1.0, max(shore, 0.0));
  beneath = vec4(sqrt(max(upwelling(bed.rgb, bed.a), 0.0)), covered ? BENEATH_HIDDEN : kind);
  // Close by, ripples shake covered pixels into view.
  vec4 above = vec4(0.0);
  if (!covered || dot(fromEye, direction) < 150.0) above = reflected(fromEye, direction);
  mirrored = vec4(sqrt(above.rgb / (above.a + 1e-4)), 1.0) * above.a;
}
#endif
