// Walkers, vehicles and animals. Each vertex finds its own puppet in the block, works its limb and takes its dye.
#include "light.glsl"
#include "surface-buffers.glsl"

VARYING mediump vec4 packedShape;
VARYING mediump vec3 tint;
VARYING vec2 tileUv;
flat VARYING mediump vec4 trimAndLayer;
flat VARYING mediump vec3 emitted;

#ifdef VERTEX
layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 wayToFarVersion;
layout(location = 3) in vec4 normalAndOpenness;
layout(location = 4) in vec4 tintAndLayer;
layout(location = 5) in vec4 trimAndGlow;
layout(location = 6) in vec4 modelCopyLimbDye;

// Four rows for each puppet: its place and scale; its forward, pitch and roll; its phase, its effort and how far it has
// settled onto its far version; its dyes. Before them, for each model, its first row and how many copies are on stage.
layout(std140) uniform Troupe {
  vec4 models[MOST_MODELS];
  vec4 rows[MOST_ROWS];
};

const float HIP = 0.95;
const float ANKLE = 0.14;
const vec2 SHOULDER = vec2(1.44, 0.0);
const vec2 ELBOW = vec2(1.15, 0.03);

vec2 turned(vec2 point, float angle) {
  float c = cos(angle);
  float s = sin(angle);
  return vec2(point.x * c - point.y * s, point.x * s + point.y * c);
}

// For half a stride a foot stays where it was put, by going back exactly as fast as its walker goes on.
vec3 walk(vec3 point, int limb, float phase, float flinch) {
  float own = fract(phase + (point.x > 0.0 ? 0.5 : 0.0));
  float swing = clamp(2.0 * own - 1.0, 0.0, 1.0);
  float back = STRIDE * (min(own, 0.5) - 0.25 - 0.5 * smoothstep(0.0, 1.0, swing));
  float lift = 0.62 * swing * (1.0 - swing) * (1.0 - 0.7 * swing) * (1.0 - flinch);
  float down = limb == LIMB_LEG ? ramp(HIP, ANKLE, point.y) : 0.0;
  if (limb == LIMB_ARM) {
    float sway = (abs(4.0 * own - 2.0) - 1.0) * -0.38 * (1.0 - flinch);
    float bend = point.y < ELBOW.x - 0.06 ? 0.3 + 0.5 * sway + 1.3 * flinch : 0.0;
    point.yz = ELBOW + turned(point.yz - ELBOW, bend);
    point.yz = SHOULDER + turned(point.yz - SHOULDER, sway - 0.08 + 1.75 * flinch);
  }
  float knee = 1.0 - abs(2.0 * down - 1.0);
  point.z += back * down - knee * (0.03 + 1.1 * lift + 0.2 * flinch) + 0.14 * flinch * (1.0 - down);
  point.z += max(point.y - HIP, 0.0) * (0.3 * flinch - 0.05);
  point.y += lift * down - (1.0 - down) * (0.02 + 0.02 * cos(2.0 * TAU * phase) + 0.17 * flinch);
  return point;
}

void main() {
  vec4 rig = round(modelCopyLimbDye * 255.0);
  vec2 firstRowAndCount = models[int(rig.x)].xy;
    bool onStage = rig.y < firstRowAndCount.y;
    int row = onStage ? int(firstRowAndCount.x + 4.0 * rig.y) : 0;
  vec4 placeAndScale = rows[row];
  vec4 bearing = rows[row + 1];
  float phase = rows[row + 2].x;
  float effort = rows[row + 2].y;
  int limb = int(rig.z);

  vec3 point = restPosition + (2.0 * wayToFarVersion.xyz - 1.0) * (wayToFarVersion.w * wayToFarVersion.w * SETTLING_RANGE * rows[row + 2].z);
  float openness = normalAndOpenness.w;
  float glow = trimAndGlow.w * lampPower();
  if (limb >= LIMB_WING && limb <= LIMB_WHALE_SPINE) {
    // A wave runs out along a wing, or back along a spine. A whale also arches as it dives.
    float along = limb == LIMB_WING ? abs(point.x) : limb == LIMB_FISH_SPINE ? 0.3 + point.z : max(0.0, 0.12 * point.z + 0.2);
    float wave = along * sin(TAU * phase - (limb == LIMB_FISH_SPINE ? 6.0 : 1.4) * along);
    point.x += limb == LIMB_FISH_SPINE ? 0.14 * wave : 0.0;
    point.y += limb == LIMB_WING ? wave * (0.04 + 0.6 * effort) : limb == LIMB_WHALE_SPINE ? along * (0.8 * wave + 2.4 * along * bearing.z) : 0.0;
  } else if (limb == LIMB_SIGNAL) {
        onStage = onStage && abs(uv.y - phase) < 0.1;
        glow = 1.0 + 0.8 * NIGHT;
    } else if (limb >= LIMB_LAMP) {
    point.xy += uv * (NIGHT * (0.03 + 0.0024 * distance(placeAndScale.xyz, EYE)));
    point.z += sign(point.z) * 0.02;
    glow = limb == LIMB_LAMP ? 1.3 * glow : glow * 1.1 + 0.7 * effort;
  } else if (limb >= LIMB_LEG) {
    // A body is soft, so that ink draws its outline and not its facets.
        openness *= -mix(0.7, 1.0, min(point.y, 1.0));
    point = walk(point, limb, phase, effort);
  }

  vec3 forward = vec3(bearing.x * cos(bearing.z), sin(bearing.z), bearing.y * cos(bearing.z));
  vec3 right = vec3(-bearing.y, 0.0, bearing.x);
  right = right * cos(bearing.w) - cross(right, forward) * sin(bearing.w);
  mat3 turn = mat3(right, cross(right, forward), -forward);
  gl_Position = viewProjection * vec4(placeAndScale.xyz + turn * (onStage ? point * placeAndScale.w : vec3(0.0)), 1.0);
  packedShape = packShape(vec4(turn * (2.0 * normalAndOpenness.xyz - 1.0), openness));

  int dye = int(rig.w == 0.0 ? 16777215.0 : dot(rows[row + 3], vec4(equal(rig.wwww, vec4(1.0, 2.0, 3.0, 4.0)))));
  vec3 colour = tintAndLayer.rgb * vec3(ivec3(dye >> 16, dye >> 8, dye) & 255) / 255.0;
  tileUv = uv;
  tint = toLinear(colour) * (1.0 - 0.8 * trimAndGlow.w * NIGHT);
  trimAndLayer = vec4(toLinear(trimAndGlow.rgb), round(tintAndLayer.w * 255.0));
  emitted = trimAndLayer.rgb * glow;
}
#else
uniform sampler2DArray tiles;
layout(location = 0) out vec4 paint;
layout(location = 1) out vec4 shape;

void main() {
  vec2 ink = vec2(1.0, 0.0);
  if (trimAndLayer.w > 0.0) {
    ink = texture(tiles, vec3(tileUv, trimAndLayer.w)).rg * INK_HEADROOM;
  }
  paint = packPaint(ink.r * tint + ink.g * trimAndLayer.rgb, emitted);
  shape = packedShape;
}
#endif
