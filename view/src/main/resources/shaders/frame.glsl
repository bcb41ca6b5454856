// Everything that changes from frame to frame, in the order that FrameUniforms writes it.
// Members are whole vec4s because some phone drivers mislay a float packed after a vec3.
layout(std140) uniform Frame {
  mat4 viewProjection;
  mat3x4 toOldShadow;
  mat3x4 toNewShadow;
  vec4 eyeAndSeconds;
  vec4 rightAndHalfWidth;
  vec4 upAndHalfHeight;
  vec4 forwardAndReach;
  vec4 keyDirectionAndFade;
  vec4 sunDirection;
  vec4 keyAndLitShare;
  vec4 shadeAndHaze;
  vec4 bounceAndNight;
  vec4 zenithColour;
  vec4 midSkyColour;
  vec4 sunwardHorizon;
  vec4 leewardHorizon;
  vec4 sunHalo;
  vec4 weather;
  vec4 skySights;
  vec4 rainAndTier;
  vec4 heroFeet;
  vec4 worldSize;  // the pixels in use, then one texel in uv
  vec4 screenSize; // pixels, then their inverse
};

#define EYE eyeAndSeconds.xyz
// Wraps at WRAP_SECONDS, so whatever it drives must repeat in a whole share of that.
#define SECONDS eyeAndSeconds.w
#define CAMERA_RIGHT rightAndHalfWidth.xyz
#define CAMERA_UP upAndHalfHeight.xyz
#define CAMERA_FORWARD forwardAndReach.xyz
#define REACH_SCALE forwardAndReach.w
// Toward the sun by day and the moon by night.
#define KEY_DIRECTION keyDirectionAndFade.xyz
#define SHADOW_FADE keyDirectionAndFade.w
#define SUN_DIRECTION sunDirection.xyz
// How high the hero's head is above his feet.
#define HERO_STATURE sunDirection.w
#define NIGHT bounceAndNight.w
#define KEY_LIGHT keyAndLitShare.rgb
#define LIT_SHARE keyAndLitShare.w
#define SHADE_LIGHT shadeAndHaze.rgb
#define BOUNCE_LIGHT bounceAndNight.rgb
#define HAZE_DENSITY shadeAndHaze.w
// Each of these runs from 0 to 1.
#define OVERCAST weather.x
// The overcast again, where carried-light.glsl brings it to a fragment for nothing.
#define SHADOWLESS heroFeet.w
#define RAIN weather.y
#define STORM weather.z
#define WETNESS weather.w
#define AURORA skySights.x
#define RAINBOW skySights.y
#define BOLT skySights.z
// In radians.
#define BOLT_HEADING skySights.w
// How the eye moves, in metres a second, which slants the rain.
#define EYE_VELOCITY rainAndTier.xyz
// HIGH_TIER is defined if the game opened on that tier. It may have fallen from it since.
#define ON_HIGH_TIER (rainAndTier.w > 0.5)

const float TAU = 6.2831853;
const vec3 INK = vec3(0.090, 0.102, 0.200);

// Goes from 0 to 1 in a straight line, and works either way round, as smoothstep does not.
float ramp(float from, float to, float value) {
  return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
}

// 1 / metres along the view, from a depth-buffer value. It is linear across any flat surface.
float inverseDepth(float depth) {
  return mix(1.0 / NEAR_PLANE, 1.0 / FAR_PLANE, depth);
}

// Where a pixel of the screen lies in the world's colour and depth textures.
vec2 worldUv(vec2 screenPixel) {
  return screenPixel * screenSize.zw * worldSize.xy * worldSize.zw;
}
