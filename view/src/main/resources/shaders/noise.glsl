// Half a step of 8-bit colour either way, in a pattern too fine to see, which breaks up bands in gradients.
float dither(vec2 pixel) {
  return (fract(dot(pixel, vec2(0.75487767, 0.56984029))) - 0.5) / 255.0;
}

// A repeatable number from 0 to 1 for a cell of a grid.
float cellHash(vec2 cell) {
  vec2 folded = fract(cell * vec2(0.1731, 0.3197)) * 37.0;
  return fract((folded.x + 1.7) * (folded.y + 3.1) + folded.x * folded.x * 0.37);
}
