// The world's alpha tells the later passes what a pixel is. Above PLAIN it is a light, and says how much it glows.
const float TAG_SOFT = 0.0;
// Never inked. What is seen through haze under water has a tag that nears this one.
const float TAG_WATER = 0.125;
// A soft surface passes on its share of own light as its tag, and these two have a trace of it to be known by.
const float TAG_MEADOW = 2.0 / 255.0;
const float TAG_PETAL = 12.0 / 255.0;
const float TAG_PLAIN = 0.25;

float glowTag(float glow) {
  return mix(TAG_PLAIN, 1.0, glow);
}

float glowOf(float tag) {
  return max(tag - TAG_PLAIN, 0.0) / (1.0 - TAG_PLAIN);
}
