// The sun, the moon's halo and the stars: one quad each, in that order.
#include "clouds.glsl"
#include "noise.glsl"

VARYING vec2 fromCentre;
// The disc's radius as a share of the quad's, and how much it hides what is behind.
flat VARYING vec2 discAndCover;
flat VARYING mediump vec3 discColour;
flat VARYING mediump vec3 haloColour;

#ifdef VERTEX
void main() {
  int body = gl_VertexID / 6;
  int corner = gl_VertexID % 6;
  float dark = darkness() * openSky();
  vec3 direction;
  float size;
  if (body == 0) {
    direction = SUN_DIRECTION;
    float up = smoothstep(-0.06, 0.0, direction.y) * openSky();
    size = 0.26 * step(0.001, up);
    discAndCover = vec2(0.1, 0.75 * up);
    discColour = up * mix(vec3(0.9, 0.78, 0.5), vec3(1.0, 1.0, 0.92), smoothstep(0.1, 0.5, direction.y));
    haloColour = up * 0.55 * sunHalo.rgb;
  } else if (body == 1) {
    direction = KEY_DIRECTION;
    size = 0.3 * step(0.001, dark);
    discAndCover = vec2(0.01, 0.0);
    discColour = vec3(0.0);
    haloColour = dark * vec3(0.5, 0.54, 0.6);
  } else {
    float pick = cellHash(vec2(body, body * 3));
    float rise = cellHash(vec2(body * 7, body));
    float turn = TAU * fract(float(body) * 0.618034);
    direction = vec3(vec2(sin(turn), cos(turn)) * sqrt(1.0 - rise * rise), rise).xzy;
    // Never under a pixel across, or it would flicker as the camera turns.
    size = max(0.003 + 0.003 * pick * pick, 2.6 * upAndHalfHeight.w / worldSize.y);
    float twinkle = 0.75 + 0.25 * sin(SECONDS * TAU / 3.0 + pick * 400.0);
    discAndCover = vec2(0.01, 0.0);
    discColour = vec3(0.0);
    haloColour = mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.8), fract(pick * 9.0));
    haloColour *= (0.5 + 2.2 * pick * pick * pick) * twinkle * dark * min(4.0 * rise, 1.0);
    haloColour *= 1.0 - cloudBody(textureLod(cloudSheet, cloudUv(direction), 1.0).r, OVERCAST);
  }
  fromCentre = vec2(corner & 1, corner >= 2 && corner != 3) * 2.0 - 1.0;
  direction = acrossScreen(direction, fromCentre * size);
  gl_Position = (viewProjection * vec4(direction, 0.0)).xyww;
}
#else
out vec4 result;

void main() {
  float radius = length(fromCentre);
  float disc = clamp(7.0 - 6.0 * radius / discAndCover.x, 0.0, 1.0);
  float halo = max(1.0 - radius, 0.0);
  result = vec4(discColour * disc + haloColour * (halo * halo * halo), discAndCover.y * disc);
}
#endif
