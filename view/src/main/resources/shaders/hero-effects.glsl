// Web lines, wind, trails, dust and the marks on anchors: quads turned to face the eye. See EffectQuads.java.
#include "figure.glsl"

const int LINE = 0;
const int STREAK = 1;
const int ARC = 2;
const int PUFF = 3;
const int GLINT = 4;

// A trail stands this many metres further from the eye than its limb, so that it never crosses the hero's body.
const float ARC_SETBACK = 1.7;

flat VARYING int look;
VARYING vec3 cornerAndOpacity;
flat VARYING vec2 turn; // a direction that differs from sprite to sprite
VARYING vec2 sizes; // half the quad's width, in metres and in pixels
VARYING vec3 litWhite;
flat VARYING vec3 accent;

#ifdef VERTEX
layout(location = 0) in vec4 centreAndSize;
layout(location = 1) in vec4 tangentAndLook;
layout(location = 2) in vec4 corner;

// As shares of the screen's height, so that a far line or anchor is still seen.
const float THINNEST_LINE = 1.0 / 380.0;
const float SMALLEST_MARK = 1.0 / 34.0;

void main() {
  look = int(tangentAndLook.w);
  vec3 centre = centreAndSize.xyz;
  float pixel = pixelMetres(centre);
  float size = centreAndSize.w;
  vec3 offset = corner.x * CAMERA_RIGHT + corner.y * CAMERA_UP;
  if (look <= ARC) {
    // A further pixel and a half on each side holds the ink and the smooth edge.
    size = max(size, pixel * THINNEST_LINE * screenSize.y) + 1.5 * pixel;
    offset = corner.x * normalize(cross(tangentAndLook.xyz, EYE - centre));
  } else if (look != PUFF) {
    size *= max(1.0, pixel * SMALLEST_MARK * screenSize.y);
  }
  cornerAndOpacity = corner.xyz;
  accent = figureAccent.rgb;
  turn = vec2(cos(corner.w), sin(corner.w));
  sizes = vec2(size, size / pixel);
  vec3 light = 1.3 * ambientLight(vec3(0.0, 1.0, 0.0)) + 0.6 * KEY_LIGHT * castShadow(centre + vec3(0.0, 0.6, 0.0));
  litWhite = toneMap(0.7 * (light + streetLight(centre).rgb) + 0.06);
  vec3 point = centre + size * offset;
  project(point + (look == ARC ? ARC_SETBACK : 0.0) * normalize(point - EYE));
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

const vec3 SILK = vec3(0.97, 0.94, 1.0);

// Silk between two lines of ink, which shows against a pale sky and a dark wall alike.
vec4 line(vec2 at) {
  float inside = (1.0 - abs(at.x)) * sizes.y;
  return vec4(mix(FIGURE_INK, mix(SILK, accent, 0.5), clamp(inside - 1.4, 0.0, 1.0)), 1.0) * min(inside, 1.0);
}

// A pen stroke, pointed at both ends and widest toward the outer one.
vec4 streak(vec2 at) {
  float width = min(0.65 * (1.0 + at.y), 2.2 * (1.0 - at.y));
  return vec4(SILK, 0.9) * (0.7 * clamp((width - abs(at.x)) * sizes.y * 0.6, 0.0, 1.0));
}

// The wake of a fist or a foot: a white heart in a soft glow of the hero's colour.
vec4 arc(vec2 at) {
  float inside = 1.0 - at.x * at.x;
  return vec4(mix(accent, SILK, ramp(0.75, 1.05, inside)), 0.8) * (inside * inside);
}

vec4 puff(vec2 at) {
  vec2 lobe = 0.36 * turn;
  float lumps = min(min(length(at - lobe), 1.2 * length(at + 0.8 * lobe)), 1.4 * length(at - vec2(lobe.y, -lobe.x)));
  float body = 1.0 - smoothstep(0.12, 0.62, lumps);
  return vec4(litWhite * (0.92 + 0.14 * at.y), 1.0) * (0.6 * body);
}

vec4 glint(vec2 at) {
  float halo = max(1.0 - length(at), 0.0);
  float rays = halo * max(1.0 - 9.0 * min(abs(at.x), abs(at.y)) / (halo + 0.05), 0.0);
  float core = min(rays + smoothstep(0.7, 0.95, halo), 1.0);
  return mix(vec4(accent, 0.85) * smoothstep(0.0, 0.9, halo), vec4(SILK, 1.0), core);
}

vec4 splat(vec2 at) {
  // Three spokes through the middle, of unequal length.
  vec2 turned = vec2(dot(at, turn), at.y * turn.x - at.x * turn.y);
  float offSpoke = min(abs(turned.y), abs(0.866 * abs(turned.x) - 0.5 * abs(turned.y)));
  float reach = max(0.22, 0.8 + 0.2 * turned.x - 7.0 * offSpoke);
  return vec4(SILK, 1.0) * clamp((reach - length(at)) * sizes.y * 0.5 + 0.5, 0.0, 1.0);
}

void main() {
  vec2 at = cornerAndOpacity.xy;
  vec4 paint;
  // How far behind the world's surface it has faded away: a mark lies on a wall and must not be cut by it.
  float sunk = look > PUFF ? 4.0 * sizes.x : look == ARC ? 2.0 * ARC_SETBACK : 0.3;
  if (look == LINE) {
    paint = line(at);
  } else if (look == STREAK) {
    paint = streak(at);
  } else if (look == ARC) {
    paint = arc(at);
  } else if (look == PUFF) {
    paint = puff(at);
  } else if (look == GLINT) {
    paint = glint(at);
  } else {
    paint = splat(at);
  }
  pixel = paint * cornerAndOpacity.z * smoothstep(-sunk, look == PUFF ? 0.3 : -0.5 * sunk, clearOfWorld());
}
#endif
