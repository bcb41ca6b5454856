// The world's alpha tells the later passes what a pixel is. Above PLAIN it is a light, and says how much it glows.
// Just below, it says how near the pixel is: so little below that averaging a light with its neighbours stays fair.
#include "frame.glsl"

const float TAG_PLAIN = 0.25;
const float TAG_FAR = 0.22;

// In the surface buffers, these two have a trace of their own light to be known by.
const float TAG_MEADOW = 2.0 / 255.0;
const float TAG_PETAL = 12.0 / 255.0;

const float NEAR_FULL = 6.0;
const float NEAR_GONE = 28.0;

float tagFor(float glow, float metres) {
  return mix(TAG_FAR, TAG_PLAIN, ramp(NEAR_GONE, NEAR_FULL, metres)) + (1.0 - TAG_FAR) * glow;
}

float glowOf(float tag) {
  return max(tag - TAG_PLAIN, 0.0) * (1.0 / (1.0 - TAG_PLAIN));
}

float nearnessOf(float tag) {
  return ramp(TAG_FAR, TAG_PLAIN, tag);
}
