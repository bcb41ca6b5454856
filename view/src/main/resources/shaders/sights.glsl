// The moon, the aurora, the rainbow and lightning: the ribbons of Sights.java, laid on the sky.
#include "clouds.glsl"

VARYING vec3 uvAndStrength;
flat VARYING float level;

#ifdef VERTEX
layout(location = 0) in vec4 placeAndUv;
layout(location = 1) in vec2 kindAndStrength;

vec3 toward(float heading, float slope) {
  return vec3(sin(heading), slope, -cos(heading));
}

// A step to the right and upward from a direction, as seen from the ground.
vec3 beside(vec3 direction, vec2 offset) {
  vec3 right = normalize(cross(direction, vec3(0.0, 1.0, 0.0)));
  return right * offset.x + cross(right, direction) * offset.y;
}

// A curtain hangs in an arc from the south-west through north. Slow waves run along it, and it is brightest where one
// turns it edge on. This gives a direction, and then that brightness.
vec4 curtain(float along, float which, bool top, float phase) {
  float fold = 27.0 * along + 2.4 * which + 19.0 * phase;
  float heading = mix(-2.5 + 0.75 * which, 1.1 + 0.5 * which, along) + 0.105 * sin(fold);
  float hem = 0.02 + (0.13 + 0.25 * which) * sin(3.14 * along) + (0.035 + 0.04 * which) * sin(fold) + 0.03 * sin(11.0 * along - 13.0 * phase);
  vec3 foot = toward(heading, hem);
  float clearOfMoon = smoothstep(0.08, 0.5, distance(normalize(foot), KEY_DIRECTION));
  return vec4(top ? toward(heading + 0.05, 1.9 * hem + 0.26) : foot, (0.9 - 0.3 * cos(fold)) * (0.2 + 0.8 * clearOfMoon));
}

void main() {
  vec2 place = placeAndUv.xy;
  int kind = int(kindAndStrength.x);
  float phase = TAU * SECONDS / WRAP_SECONDS;
  uvAndStrength = vec3(placeAndUv.zw, kindAndStrength.y);
  // The moon alone is drawn much smaller than its picture.
  level = kind == 0 ? max(log2(1800.0 * upAndHalfHeight.w / worldSize.y), 0.0) : 0.0;
  vec3 direction;
  if (kind == 0) {
    direction = acrossScreen(KEY_DIRECTION, place);
    uvAndStrength.z *= darkness() * openSky();
  } else if (kind == 1) {
    vec4 hung = curtain(place.x, place.y, placeAndUv.w > 0.25, phase);
    direction = hung.xyz;
    uvAndStrength.x += (9.0 - 16.0 * place.y) * SECONDS / WRAP_SECONDS;
    uvAndStrength.z *= AURORA * hung.w * (0.72 + 0.28 * sin(17.0 * place.x + 3.0 * place.y - 110.0 * phase));
  } else if (kind == 2) {
    direction = -SUN_DIRECTION * cos(place.y) + beside(-SUN_DIRECTION, vec2(sin(place.x), cos(place.x))) * sin(place.y);
    uvAndStrength.z *= RAINBOW * ramp(0.0, 0.16, direction.y);
  } else {
    direction = toward(BOLT_HEADING + place.x, place.y);
    uvAndStrength.z *= min(1.5 * BOLT, 1.2);
  }
  gl_Position = (viewProjection * vec4(direction, 0.0)).xyww;
}
#else
uniform mediump sampler2D atlas;
out vec4 result;

void main() {
  result = textureLod(atlas, uvAndStrength.xy, level) * uvAndStrength.z;
}
#endif
