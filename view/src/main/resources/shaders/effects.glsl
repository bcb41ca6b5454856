// Every effect of a fight: see Look.java. The vertex stage moves a record by its age and picks three colours for it.
// The fragment stage is the same for all: the sheet says how much is covered, and where among those colours it lies.
#include "light.glsl"

// Premultiplied, so that a low alpha adds light and a high one hides what is behind.
flat VARYING mediump vec4 cool;
flat VARYING mediump vec4 warm;
flat VARYING mediump vec4 hot;
flat VARYING vec4 toDepthAndFade; // world texels for each pixel; then metres that it may sink, and 1 / those it fades over
flat VARYING mediump vec2 erosion; // the cover that is eaten away, and the gain on the rest
VARYING vec4 uvHeatAndOpacity;

#ifdef VERTEX
layout(std140) uniform Records {
  // Place and birth; vector and life, which is 0 for one frame; look, tint plus seed, size (negative if sharp), strength.
  vec4 records[3 * EFFECT_RECORDS];
};

layout(location = 0) in vec3 cornerAndSlot;

const int TINTS[] = EFFECT_TINTS;
const vec3 WHITE_HOT = vec3(1.0, 0.98, 0.92);
const float SPARK_DRAG = 3.2;
const float SPARK_GRAVITY = 15.0;
// A spark is drawn as the way that it has come in this long.
const float SHUTTER = 0.09;

// From soot at 0, through red, orange and yellow, to white at 1.
vec3 flame(float heat) {
  vec3 colour = mix(vec3(0.17, 0.10, 0.13), vec3(0.72, 0.13, 0.07), ramp(0.0, 0.25, heat));
  colour = mix(colour, vec3(1.0, 0.46, 0.08), ramp(0.25, 0.5, heat));
  colour = mix(colour, vec3(1.0, 0.82, 0.28), ramp(0.5, 0.75, heat));
  return mix(colour, WHITE_HOT, ramp(0.75, 1.0, heat));
}

// Near enough the sine of some turns, for a tenth of the work.
float wave(float turns) {
  float along = 2.0 * fract(turns) - 1.0;
  return 4.0 * along * (abs(along) - 1.0);
}

// Near enough 1 - exp(-x): the share of its way that something has gone as the air slows it.
float settled(float x) {
  return 1.0 - 1.0 / (1.0 + x * (1.0 + x * (0.5 + 0.2 * x)));
}

vec3 sparkTravel(vec3 velocity, float age) {
  float slowed = settled(SPARK_DRAG * age) / SPARK_DRAG;
  return velocity * slowed - vec3(0.0, SPARK_GRAVITY / SPARK_DRAG * (age - slowed), 0.0);
}

// A corner of a piece of a dome, from its middle, for a radius of 1. The eye is given in the same terms.
vec3 onDome(bool rim, vec3 piece, vec2 corner, vec3 eye) {
  float turns = (piece.x + 0.5 + 0.5 * corner.x) / DOME_PIECES;
  vec2 way = normalize(vec2(wave(turns + 0.25), wave(turns)));
  float away = max(length(eye), 1.02);
  vec3 pole = rim ? normalize(eye) : vec3(0.0, 1.0, 0.0);
  vec3 side = rim ? normalize(cross(pole, vec3(0.01, 1.0, 0.0))) : vec3(1.0, 0.0, 0.0);
  // The outline lies where the eye's rays graze the dome, and fades inward.
  float height = rim ? 1.0 / away : corner.y < 0.0 ? piece.y : piece.z;
  way *= rim && corner.y > 0.0 ? 0.84 : 1.0;
  return pole * height + (side * way.x + cross(side, pole) * way.y) * sqrt(1.0 - height * height);
}

void main() {
  int first = int(cornerAndSlot.z) * 3;
  vec2 corner = cornerAndSlot.xy;
  vec3 place = records[first].xyz;
  vec3 vector = records[first + 1].xyz;
  float life = records[first + 1].w;
  vec4 style = records[first + 2];
  int look = int(style.x);
  float seed = fract(style.y);
  float size = abs(style.z);
  bool sharp = style.z < 0.0;
  vec3 tint = vec3(ivec3(TINTS[int(style.y)]) >> ivec3(16, 8, 0) & 255) / 255.0;

  float age = life > 0.0 ? mod(SECONDS - records[first].w, WRAP_SECONDS) : 0.0;
  float spent = life > 0.0 ? min(age / life, 1.0) : 0.0;
  float left = 1.0 - spent;
  // Fast at first and then slow, as all that bursts is.
  float burst = life > 0.0 ? 1.0 - left * left * left * left : 1.0;

  int cell = CELL_GLOW;
  float opacity = style.w * left;
  float heat = 0.0;
  float turn = seed;
  vec2 fade = vec2(0.6, 0.7) * size + 0.05;
  vec2 uv = corner;
  erosion = vec2(0.0, 1.0);
  cool = vec4(tint * tint, 0.55);
  warm = vec4(tint, 0.8);
  hot = vec4(WHITE_HOT, 0.9);

  if (look == LOOK_GLOW) {
    size *= 0.8 + 0.2 * burst;
    opacity *= 1.0 + spent;
    heat = life > 0.0 ? 0.2 - 0.6 * spent : -0.05;
    cool = vec4(tint, 0.6);
    warm.a = 0.92;
  } else if (look == LOOK_HAZE) {
    cool = warm = hot = vec4(tint, 0.35);
    erosion.y = 1.3;
  } else if (look == LOOK_STAR || look == LOOK_LOCK) {
    cell = look == LOOK_STAR ? CELL_STAR : CELL_LOCK;
    size *= 1.0 - 0.5 * spent * spent;
    opacity *= 1.0 + spent;
  } else if (look == LOOK_BURST) {
    cell = CELL_BURST;
    size *= (0.9 + 0.2 * burst) * (1.0 - 0.7 * ramp(0.6, 1.0, spent));
    opacity = style.w * ramp(1.0, 0.6, spent);
    cool = vec4(tint, 0.7);
    warm = vec4(tint, 0.95);
    // It shows over the robot that it is buried in, and behind the fist that made it.
    place += 0.1 * normalize(place - EYE);
    fade = vec2(1.2, 0.1);
  } else if (look == LOOK_SWEEP || look == LOOK_SPRAY || look == LOOK_HALO) {
    cell = look == LOOK_SWEEP ? CELL_CRESCENT : look == LOOK_SPRAY ? CELL_SPRAY : CELL_HALO;
    float grown = look == LOOK_SWEEP ? 1.0 + 0.12 * burst : 0.65 + 0.45 * burst;
    place += look == LOOK_HALO ? vector * burst : vec3(0.0);
    size *= grown;
    vector *= grown;
    turn = 0.09 * burst;
    heat = -0.25 * spent;
    opacity = style.w * ramp(1.0, 0.45, spent);
    erosion = vec2(0.45 * spent * spent, 1.0);
    cool = vec4(tint, 0.7);
    warm.a = 0.85;
    fade = vec2(0.15, 0.3);
  } else if (look == LOOK_POOL || look == LOOK_CRACKS) {
    cell = look == LOOK_POOL ? CELL_GLOW : CELL_CRACKS;
    vec4 scorch = vec4(0.05, 0.02, 0.08, 0.85);
    float embers = ramp(0.42, 0.1, spent);
    cool = look == LOOK_POOL ? vec4(0.7 * tint * tint + 0.1 * tint, 0.2) : scorch;
    warm = look == LOOK_POOL ? cool : mix(scorch, warm, embers);
    hot = look == LOOK_POOL ? vec4(0.75 * tint + 0.08, 0.2) : mix(scorch, hot, embers * embers);
    opacity *= 1.0 + spent;
    erosion.y = 1.35;
    fade = vec2(0.3, 0.2);
  } else if (look == LOOK_CHIP) {
    cell = CELL_CHIP;
    place += sparkTravel(vector, 0.6 * age) - vec3(0.0, 5.0 * age * age, 0.0);
    turn += 4.0 * (seed - 0.5) * age;
    size *= ramp(1.0, 0.8, spent);
    opacity = style.w;
    vec3 stone = toneMap((ambientLight(vec3(0.0, 1.0, 0.0)) + 0.5 * KEY_LIGHT) * vec3(0.6, 0.48, 0.4) + 0.05);
    cool = vec4(0.2 * stone, 1.0);
    warm = vec4(0.55 * stone, 1.0);
    hot = vec4(stone, 1.0);
  } else if (look == LOOK_STREAK) {
    cell = CELL_DART;
    place += vector * 0.95 * spent;
    vector *= 0.3 + 0.7 * burst - 0.95 * spent;
    size *= 1.0 - 0.6 * spent;
    opacity = style.w * ramp(1.0, 0.7, spent);
    cool = warm;
    fade = vec2(0.1, 0.1);
  } else if (look == LOOK_SPARKLE || look == LOOK_MOTE) {
    cell = look == LOOK_MOTE ? CELL_GLOW : CELL_STAR;
    place += vector * burst - vec3(0.0, 0.35 * age * age, 0.0);
    size *= ramp(-0.05, 0.1, spent) * (0.5 + 0.5 * left) * (1.0 + 0.25 * wave(3.0 * age + 6.0 * seed));
    opacity *= 1.0 + spent;
    turn = 0.0;
  } else if (look == LOOK_SHIELD) {
    cell = CELL_SHIELD;
    size *= 1.0 + 0.3 * spent;
    turn = 0.0;
    // A sheen crosses it.
    float sheen = wave(0.5 * SECONDS + 0.2 * corner.y + 0.1 * corner.x);
    heat = 0.15 * sheen;
    opacity *= 1.0 + 0.45 * sheen;
    warm.a = 0.55;
  } else if (look == LOOK_WEB) {
    cell = CELL_WEB;
    heat = 0.1;
    size *= 0.35 + 0.65 * burst;
    opacity *= 1.0 + spent;
  } else if (look == LOOK_RIPPLE || look == LOOK_WAVE || look == LOOK_WARNING) {
    cell = look == LOOK_WARNING ? CELL_WARNING : look == LOOK_WAVE ? CELL_FRONT : CELL_WAVE;
    size *= 0.15 + 0.85 * (look == LOOK_WAVE ? 1.0 - left * left : burst);
    opacity *= 1.0 + spent;
    cool = vec4(tint, 0.6);
    erosion.y = 1.5;
    warm.a = look == LOOK_WAVE ? 0.85 : 0.6;
    fade = look == LOOK_RIPPLE ? vec2(0.3, 1.2) : vec2(0.3, 0.2);
  } else if (look >= LOOK_FIRE && look <= LOOK_DUST) {
    cell = CELL_PUFF + int(seed * 30.0) % 3;
    turn += (fract(seed * 7.0) - 0.5) * 0.25 * burst;
    fade = vec2(0.4, 0.8) * size;
    vec3 daylight = ambientLight(vec3(0.0, 1.0, 0.0)) + 0.35 * KEY_LIGHT;
    if (look == LOOK_FIRE) {
      float swell = settled(13.0 * age);
      place += vector * (0.15 + 0.75 * swell + 0.25 * spent) + vec3(0.0, 1.2 * size * spent * spent, 0.0);
      size *= 0.35 + 0.65 * swell + 0.2 * spent;
      float temperature = 1.05 * left * (0.45 + 0.55 * left);
      cool = vec4(flame(temperature - 0.42), 0.75);
      warm = vec4(flame(temperature), 0.92);
      hot = vec4(flame(temperature + 0.36), 0.92);
      erosion = vec2(0.6 * spent * spent, 1.15);
      opacity = style.w * ramp(1.0, 0.65, spent);
    } else if (look == LOOK_SMOKE) {
      place += vector * (0.6 + 0.5 * burst) + vec3(0.0, 1.1 * size * age, 0.0);
      size *= 0.55 + 0.6 * sqrt(spent);
      vec3 soot = toneMap(daylight * mix(0.05, 0.24, spent) + 0.008);
      // The fire lights its underside while it is young.
      cool = vec4(mix(0.75 * soot, flame(0.5 - 0.5 * spent), ramp(0.65, 0.15, spent)), 1.0);
      warm = vec4(0.75 * soot, 1.0);
      hot = vec4(1.6 * soot, 1.0);
      erosion = vec2(0.45 * spent * spent, 1.3);
      opacity = 0.95 * style.w * ramp(0.0, 0.1, spent) * ramp(1.0, 0.45, spent);
    } else {
      place += vector * burst + vec3(0.0, 0.7 * size * spent, 0.0);
      size *= 0.45 + 0.75 * burst;
      vec3 dust = toneMap(daylight * vec3(0.74, 0.58, 0.42) + 0.03);
      cool = vec4(mix(0.8 * dust, tint, 0.6 * ramp(0.3, 0.0, spent)), 1.0);
      warm = vec4(0.9 * dust, 1.0);
      hot = vec4(1.03 * dust, 1.0);
      erosion = vec2(0.5 * spent, 1.0);
      opacity *= 0.62 * (1.0 + 0.7 * spent);
    }
  } else if (look == LOOK_SPARK) {
    cell = CELL_COMET;
    vec3 head = sparkTravel(vector, age + 0.012);
    vector = sparkTravel(vector, max(age - SHUTTER, 0.0)) - head;
    place += head;
    size *= 0.5 + 0.5 * left;
    heat = 0.3 - 0.65 * spent;
    opacity = style.w * ramp(1.0, 0.7, spent);
  } else if (look == LOOK_FLARE) {
    cell = CELL_COMET;
    place += vector * (0.1 + 0.9 * burst) - vec3(0.0, 0.5 * size, 0.0);
    vector = (vec3(0.0, 1.0, 0.0) + 0.55 * normalize(vector)) * size * (2.5 + 3.0 * seed) * (0.4 + 0.6 * left);
    heat = -0.1 - 0.3 * spent;
    opacity *= 0.72 * (1.0 + spent);
    warm.a = 0.6;
    cool = vec4(tint, 0.5);
    fade = vec2(0.05, 0.3);
  } else if (look == LOOK_COMET) {
    cell = CELL_COMET;
    // A broad flame thins well before it meets the ground.
    fade = vec2(0.2 - 0.4 * size, 0.3 + 1.5 * size);
  } else if (look == LOOK_RAY) {
    uv.y = 0.0;
    heat = -0.06;
    cool = vec4(tint, 0.5);
    opacity *= 1.0 + spent;
  } else if (look == LOOK_BEAM) {
    uv.y = 0.0;
    heat = -0.36;
    cool = vec4(tint * tint, 0.8);
    warm.a = 0.95;
    opacity *= 0.5 - 0.5 * corner.y;
  } else if (look == LOOK_SILK) {
    uv = vec2(0.8 * corner.x, 0.0);
    erosion = vec2(0.05, 2.0);
    heat = 0.2;
  } else if (look >= LOOK_ARC) {
    uv = vec2(corner.y, 0.0);
    // A dark edge keeps it apart from a bright sky.
    cool = vec4(0.22 * tint * tint * tint, 0.9);
    warm = vec4(0.9 * tint, 1.0);
    erosion.y = 1.7;
    fade = vec2(0.3, 0.5);
  } else {
    cell = CELL_LATTICE;
    cool = vec4(tint, 0.5);
    warm.a = 0.6;
    erosion.y = 1.1;
    fade = vec2(0.0, 0.5);
  }

  vec2 axis = normalize(vec2(wave(turn + 0.25), wave(turn)));
  vec2 turned = mat2(axis, -axis.y, axis.x) * corner;
  bool ribbon = look >= LOOK_SPARK && look <= LOOK_SILK;
  if (ribbon) {
    // A comet's nose lies ahead of its place, and pieces of a ray overlap a little.
    vec3 nose = normalize(vector + 1e-5) * size * (look == LOOK_COMET ? 1.5 : look == LOOK_RAY ? 0.25 : 0.0);
    place += corner.y > 0.0 ? vector + nose : -nose;
  }
  // Nothing is so thin that it falls between pixels.
  float metres = distance(place, EYE);
  float least = 1.6 * metres * 2.0 * upAndHalfHeight.w / (sharp ? screenSize.y : worldSize.y);
  opacity *= sqrt(min(size / least, 1.0));
  float drawn = max(size, least);
  if (ribbon) {
    place += corner.x * drawn * normalize(cross(vector, EYE - place) + 1e-6);
    metres = look == LOOK_BEAM ? min(metres, 200.0) : metres;
  } else if (look >= LOOK_ARC) {
    float pieces = look == LOOK_ARC ? ARC_PIECES : 0.5 * ARC_PIECES;
    float turns = (floor(seed * pieces) + 0.5 + 0.5 * corner.x) / pieces;
    vec3 side = normalize(cross(vector, vec3(0.01, 1.0, 0.0)));
    vec3 spoke = side * cos(6.2831853 * turns) + cross(side, normalize(vector)) * sin(6.2831853 * turns);
    place += length(vector) * spoke;
    place += corner.y * drawn * normalize(cross(cross(vector, spoke), EYE - place) + 1e-6);
    heat = 0.14 * wave(3.0 * turns - 0.5 * SECONDS) - 0.24;
    // A goal must show through the haze.
    metres = min(metres, 80.0);
  } else if (look >= LOOK_RIM) {
    vec3 outward = onDome(look == LOOK_RIM, vector, corner, (EYE - place) / size);
    place += size * outward;
    opacity *= ramp(-0.12, -0.01, outward.y) * (0.85 + 0.25 * wave(0.25 * SECONDS + 0.8 * outward.x + 0.5 * outward.z));
  } else if (look == LOOK_SWEEP || look == LOOK_HALO) {
    // Both are turned a little toward the eye, so that neither is seen edge on. A level one is seen as from above.
    vec3 ahead = normalize(vector);
    vec3 toEye = (EYE - place) / metres;
    vec3 right = normalize(cross(ahead, vec3(0.001, 1.0, 0.0)));
    vec3 up = cross(right, ahead);
    vec3 spine = look == LOOK_SWEEP ? ahead : up;
    vec3 second = look == LOOK_SWEEP ? right * wave(seed + 0.25) + up * wave(seed) : right;
    vec3 flatOn = cross(spine, toEye);
    second = normalize(second + flatOn * (dot(second, cross(spine, toEye + vec3(0.0, 0.3, 0.0))) < 0.0 ? -0.55 : 0.55));
    place += (second * turned.x + spine * turned.y) * drawn;
  } else if (look >= LOOK_WAVE && look <= LOOK_CRACKS) {
    if (look == LOOK_WAVE) {
      float turns = corner.x < 0.0 ? vector.x : vector.y;
      turned = normalize(vec2(wave(turns + 0.25), wave(turns))) * (corner.y < 0.0 ? 0.55 : 0.9);
      // Neighbours are mirrored, so that their streaks join.
      uv.x *= seed > 0.5 ? -1.0 : 1.0;
    }
    place += vec3(turned.x * drawn, look >= LOOK_POOL ? 0.04 : 0.2, turned.y * drawn);
  } else {
    // A sprite that would fill the picture has faded out before it does.
    bool veil = look == LOOK_SMOKE || look == LOOK_DUST;
    opacity *= ramp(0.9, 1.8, metres / size * (veil ? 0.33 : 1.0));
    heat += veil ? 0.6 * turned.y - 0.05 : 0.0;
    // Dust spreads along the ground.
    turned *= look == LOOK_DUST ? vec2(1.55, 0.72) : vec2(1.0);
    place += (CAMERA_RIGHT * turned.x + CAMERA_UP * turned.y) * drawn;
  }

  vec2 cellCorner = vec2(cell % int(EFFECT_CELLS.x), cell / int(EFFECT_CELLS.x));
  uvHeatAndOpacity = vec4((cellCorner + 0.5 + 0.495 * uv) / EFFECT_CELLS, 2.0 * heat - 1.0, max(opacity, 0.0) * clearness(HAZE_DENSITY, metres, 0.0));
  // The fragment stage takes the outer colours as steps from the middle one.
  cool = warm - cool;
  hot -= warm;
  erosion.x *= erosion.y;
  toDepthAndFade = vec4(sharp ? worldSize.xy * screenSize.zw : vec2(1.0), fade.x, 1.0 / fade.y);
  bool gone = spent >= 1.0 || size <= 0.0 || (opacity < 0.05 && look < LOOK_SPARK);
  gl_Position = gone ? vec4(2.0, 2.0, 2.0, 1.0) : viewProjection * vec4(place, 1.0);
}
#else
uniform sampler2D depth;
uniform mediump sampler2D sheet;
out mediump vec4 result;

void main() {
  result = vec4(0.0);
  float metres = 1.0 / gl_FragCoord.w;
  float clear = 1.0 / inverseDepth(texelFetch(depth, ivec2(gl_FragCoord.xy * toDepthAndFade.xy), 0).r) - metres;
  // It thins where it meets the world, and before it meets the lens.
  float seen = min(min((clear + toDepthAndFade.z) * toDepthAndFade.w, 0.7 * metres - 0.5), 1.0);
  if (seen > 0.0) {
    mediump vec2 shape = textureLod(sheet, uvHeatAndOpacity.xy, 0.0).rg;
    mediump float heat = 2.0 * shape.g + uvHeatAndOpacity.z;
    mediump float cover = clamp(min(shape.r * erosion.y - erosion.x, 1.0) * uvHeatAndOpacity.w, 0.0, 1.0);
    result = (warm + cool * clamp(heat, -1.0, 0.0) + hot * clamp(heat, 0.0, 1.0)) * (cover * seen);
  }
}
#endif
