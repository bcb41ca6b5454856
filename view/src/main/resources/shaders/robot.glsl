// Robots, the things that they break, and the pieces of both. Each vertex belongs to one rigid part.
#include "light.glsl"
#include "surface-buffers.glsl"

VARYING mediump vec4 packedShape;
VARYING mediump vec4 packedPaint;
// The range of the dither's levels that is drawn.
VARYING mediump vec2 kept;
// Insets from the three edges of a plate, and 1 if it has a panel line: see Edges.java.
VARYING mediump vec4 insets;

#ifdef VERTEX
layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec4 normalAndOpenness;
layout(location = 2) in vec4 colourAndBevel;
layout(location = 3) in vec4 edgesAndPanel;
layout(location = 4) in vec4 modelCopyPartCoat;

// For each copy on stage, three rows of state (see Look), then a quaternion and a place and size for each part.
// Before them, for each model: its first row, how many copies are on stage, and the rows of each.
layout(std140) uniform Troupe {
  vec4 models[MOST_MODELS];
  vec4 rows[MOST_ROWS];
};

const float EDGE_RANGE = 16.0;
const vec3 WHITE_HOT = vec3(0.0, 0.36, 0.2);
// Ink would be lost in the dark, so at night the outline is moonlight.
const vec3 DAY_LINE = vec3(0.008, 0.006, 0.016);
const vec3 NIGHT_LINE = vec3(0.035, 0.06, 0.2);
const vec3 SUNLIT_RIM = vec3(1.0, 0.6, 0.22);

vec3 turned(vec3 point, vec4 turn) {
  return point + 2.0 * cross(turn.xyz, cross(turn.xyz, point) + turn.w * point);
}

// Charcoal would be black in shade, so metal has light of its own: a fill from over the camera's shoulder, a glint, and a rim.
// From afar the fill grows, so that the form holds up against the haze.
vec3 metalLight(vec3 colour, vec3 normal, vec3 toEye, float afar, vec3 backlight) {
  float fill = max(dot(normal, normalize(toEye + 1.2 * CAMERA_UP - 0.7 * CAMERA_RIGHT)), 0.0);
  float rim = ramp(0.62, 0.12, dot(normal, toEye)) * ramp(-0.7, 0.3, normal.y);
  float glint = ramp(0.82, 0.98, dot(normal, normalize(toEye + KEY_DIRECTION)));
  vec3 rimColour = mix(vec3(0.1, 0.09, 0.14) + 0.34 * KEY_LIGHT * KEY_LIGHT * max(0.7 + dot(normal, KEY_DIRECTION), 0.0), vec3(0.07, 0.13, 0.36), NIGHT);
  return colour * (0.06 + 0.06 * afar + 0.42 * ramp(0.42, 0.56, fill) + 0.3 * ramp(0.8, 0.9, fill)) * mix(vec3(0.74, 0.66, 0.8), vec3(0.6, 0.62, 0.8), NIGHT)
    + (rimColour + 1.5 * rim * backlight) * rim * rim * (0.16 + 0.4 * colourAndBevel.a) + 0.02 * KEY_LIGHT * glint;
}

// What a sun behind the robot lays on the edges that face up, or toward its side of the picture.
vec3 backlightOn(vec3 normal, vec3 toEye) {
  float side = clamp(4.0 * dot(KEY_DIRECTION, CAMERA_RIGHT) + 0.9, -1.0, 1.0);
  float facing = ramp(0.0, 0.6, dot(normal, 0.8 * side * CAMERA_RIGHT + 0.6 * CAMERA_UP));
  return SUNLIT_RIM * min(KEY_LIGHT, 1.2) * (facing * ramp(0.1, -0.7, dot(toEye, KEY_DIRECTION)) * (1.0 - NIGHT));
}

void main() {
  ivec4 rig = ivec4(round(modelCopyPartCoat * 255.0));
  ivec3 model = ivec3(models[rig.x].xyz);
  bool onStage = rig.y < model.y;
  int row = onStage ? model.x + model.z * rig.y : 0;
  vec4 reachVeilShare = rows[row];
  vec4 eyeChargeOpenHeat = rows[row + 1];
  vec4 glareAndColour = rows[row + 2];
  vec4 turn = rows[row + 3 + 2 * rig.z];
  vec4 placeAndSize = rows[row + 4 + 2 * rig.z];
  vec3 point = placeAndSize.xyz + turned(restPosition, turn) * placeAndSize.w;
  vec3 normal = turned(2.0 * normalAndOpenness.xyz - 1.0, turn);
  int coat = rig.w;
  // Eyes and guns swell with distance, so that they never fall between pixels.
  float pixel = distance(point, EYE) * 2.0 * upAndHalfHeight.w / worldSize.y;
  float swell = coat == COAT_EYE ? 0.5 + 0.35 * eyeChargeOpenHeat.x : coat == COAT_WEAPON ? 1.3 * eyeChargeOpenHeat.y : 0.0;
  vec3 toEye = normalize(EYE - point);
  // From afar a lit eye also comes out from under its brow.
  float stare = coat == COAT_EYE ? clamp(pixel - 0.03, 0.0, 0.07) * min(eyeChargeOpenHeat.x, 1.0) : 0.0;
  point += (normal * (clamp(pixel - 0.012, 0.0, 0.16) * swell + 1.1 * stare) + 4.0 * stare * toEye) * placeAndSize.w;
  if (coat == COAT_OUTLINE) {
    // It stands a little behind, so that it rings the whole robot and not each of its plates.
    float width = clamp(pixel * max(1.35, worldSize.y / 400.0), 0.012, 0.13) * placeAndSize.w;
    point += width * (normal - 1.5 * toEye);
  }
  gl_Position = onStage ? viewProjection * vec4(point, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);

  float charge = eyeChargeOpenHeat.y;
  float open = eyeChargeOpenHeat.z;
  // From afar a gold line would be most of a robot, and melt it into a sunset.
  vec3 backlight = backlightOn(normal, toEye) * ramp(0.055, 0.02, pixel);
  vec3 colour = toLinear(colourAndBevel.rgb);
  float power = coat == COAT_EYE ? 0.15 + 2.7 * eyeChargeOpenHeat.x
    : coat == COAT_WEAPON ? 0.7 + 3.0 * charge
    : coat == COAT_CORE ? 1.5 + open * (1.4 + 0.6 * sin(2.0 * TAU * SECONDS))
    : coat == COAT_COIL ? (1.0 - 0.95 * open) * (1.3 + 0.4 * sin(3.0 * TAU * SECONDS - 5.0 * restPosition.y))
    : (1.85 + charge) * (1.0 - 0.7 * open);
  vec3 emitted = colour * power + WHITE_HOT * (coat == COAT_WEAPON ? charge * charge : 0.0);
  // Red clips first, which would leave an eye salmon.
  emitted.gb *= coat == COAT_EYE ? 0.4 : 1.0;
  if (coat < COAT_EYE) {
    colour *= normalAndOpenness.w * normalAndOpenness.w * (coat == COAT_ARMOUR ? 1.0 - 0.72 * open : 1.0);
    colour += colourAndBevel.a * (0.3 * colour + 0.012);
    emitted = coat == COAT_PAINT ? 0.06 * colour : metalLight(colour, normal, toEye, ramp(7.0, 22.0, distance(point, EYE)), backlight) + eyeChargeOpenHeat.w * vec3(1.5, 0.2, 0.02) * (0.3 + 5.0 * colour.g);
  } else {
    colour *= 0.1;
    emitted.gb += ramp(0.6, 0.0, normalAndOpenness.w) * power * vec2(0.17, 0.04);
  }
  // The light of a blow or a blast. Only plates that face it take it, so the rest stay dark.
  vec3 toGlare = (glareAndColour.xyz - point) * reachVeilShare.x;
  float away = length(toGlare) + 0.01;
  float glare = max(1.0 - away, 0.0) * ramp(0.15, 0.9, dot(normal, toGlare) / away);
  vec3 glareColour = vec3(ivec3(glareAndColour.w) >> ivec3(16, 8, 0) & 255) / 255.0;
  emitted += glareColour * glareColour * glareColour * glare * (0.5 + 2.0 * colour);
  if (coat == COAT_OUTLINE) {
    colour = vec3(0.0);
    emitted = mix(DAY_LINE, NIGHT_LINE, NIGHT * NIGHT * min(eyeChargeOpenHeat.x, 1.0)) + 1.3 * backlight;
  }
  packedPaint = packPaint(colour, min(emitted, 1.9));

  // Lights are the last to go, so that a thinned robot still gives its warning. Anything at the lens goes too.
  float veil = reachVeilShare.y;
  float dissolve = max(coat < COAT_EYE ? veil : 3.0 * veil - 2.0, ramp(1.5, 0.7, distance(point, EYE)));
  kept = vec2(max(dissolve, reachVeilShare.z), reachVeilShare.w);
  insets = vec4(EDGE_RANGE * edgesAndPanel.xyz, edgesAndPanel.w);
  // Ink would cover a robot's bright edges, and outline every hole of one that is dissolving. So it passes for a soft
  // surface, or for a wire.
  bool wire = coat == COAT_OUTLINE || dissolve > 0.03;
  packedShape = packShape(vec4(normal, wire ? 0.0 : coat == COAT_PAINT ? 1.0 : -1.0));
}
#else
layout(location = 0) out vec4 paint;
layout(location = 1) out vec4 shape;

void main() {
  vec2 pixel = floor(gl_FragCoord.xy);
  vec2 cell = floor(0.5 * pixel);
  float bayer = fract(0.5 * pixel.x + 0.75 * pixel.y * pixel.y) + 0.25 * fract(0.5 * cell.x + 0.75 * cell.y * cell.y);
  if (bayer + 0.03 < kept.x || bayer + 0.03 >= kept.y) discard;
  float inside = min(insets.x, min(insets.y, insets.z));
  float stride = length(vec2(dFdx(inside), dFdy(inside))) + 0.01;
  // Both lines fade before they would fall between pixels.
  float shows = clamp(1.3 - 1.5 * stride, 0.0, 1.0);
  float bevel = shows * clamp((0.14 - inside) / stride + 0.75, 0.0, 1.0);
  float seam = shows * insets.w * clamp((0.06 - abs(inside - 1.15)) / stride + 0.8, 0.0, 1.0);
  paint = vec4(packedPaint.rgb * (1.0 + 0.35 * bevel - 0.6 * seam) + 0.04 * bevel, packedPaint.a);
  shape = packedShape;
}
#endif
