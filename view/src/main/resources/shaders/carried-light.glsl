// Hands the light's uniforms to the fragment stage as flat varyings, under their own names. A browser bounds-checks
// every read of a uniform block, which on a software renderer doubles the cost of a pass. Include before light.glsl.
#include "frame.glsl"

flat VARYING mat3x4 carriedOldShadow;
flat VARYING mat3x4 carriedNewShadow;
flat VARYING vec4 carriedEye;
flat VARYING vec4 carriedKeyDirection;
flat VARYING vec4 carriedKey;
flat VARYING vec4 carriedShade;
flat VARYING vec4 carriedBounce;
flat VARYING vec4 carriedFeet;

#ifdef VERTEX
void carryLight() {
  carriedOldShadow = toOldShadow;
  carriedNewShadow = toNewShadow;
  carriedEye = eyeAndSeconds;
  carriedKeyDirection = keyDirectionAndFade;
  carriedKey = keyAndLitShare;
  carriedShade = shadeAndHaze;
  carriedBounce = bounceAndNight;
  carriedFeet = heroFeet;
}
#else
#define toOldShadow carriedOldShadow
#define toNewShadow carriedNewShadow
#define eyeAndSeconds carriedEye
#define keyDirectionAndFade carriedKeyDirection
#define keyAndLitShare carriedKey
#define shadeAndHaze carriedShade
#define bounceAndNight carriedBounce
#define heroFeet carriedFeet
#endif
