// A room behind each pane, found by following the view into a box one bay wide and one floor high.
const vec3 ROOM_METRES = vec3(3.2, 3.5, 4.2);

// The view in rooms: along the wall, up it and into it.
VARYING vec3 intoRoom;

#ifdef VERTEX
void lookIntoRoom(vec3 ray, vec3 normal) {
  intoRoom = vec3(ray.x * normal.z - ray.z * normal.x, ray.y, -dot(ray, normal)) / ROOM_METRES;
}
#else
// 1 inside a rectangle.
float panel(vec2 point, vec2 middle, vec2 halfSize) {
  vec2 inside = clamp((halfSize - abs(point - middle)) * 90.0, 0.0, 1.0);
  return inside.x * inside.y;
}

// What a room's lamp makes of its walls, about 1 on average. `pick` furnishes it.
vec3 roomBehind(vec2 onPane, float pick) {
  vec3 from = vec3(onPane, 0.0);
  vec3 view = vec3(intoRoom.xy, max(intoRoom.z, 1e-3));
  vec3 toWalls = abs((step(0.0, view) - from)) / max(abs(view), 1e-5);
  float nearest = min(toWalls.x, min(toWalls.y, toWalls.z));
  vec3 hit = from + view * nearest;
  vec3 taste = fract(pick * vec3(29.0, 53.0, 97.0));
  vec3 paper = mix(vec3(1.0, 0.92, 0.8), vec3(0.7, 0.95, 1.15), taste.x * taste.x);

  vec3 colour;
  if (nearest == toWalls.y) {
    float lamp = ramp(0.15, 0.12, distance(hit.xz, vec2(0.5, 0.4)));
    colour = view.y > 0.0 ? vec3(0.7) + vec3(1.6, 2.2, 3.2) * lamp : mix(vec3(0.5, 0.33, 0.25), 0.8 * taste.yzx, panel(hit.xz, vec2(0.5, 0.45), vec2(0.3)));
  } else if (nearest == toWalls.z) {
    colour = mix(1.15 * paper, vec3(0.3, 0.2, 0.16), panel(hit.xy, vec2(0.2 + 0.6 * step(0.5, taste.y), 0.3), vec2(0.12, 0.33)));
  } else {
    colour = mix(0.62 * paper, vec3(0.2, 0.2, 0.3) + vec3(0.4, 0.25, 0.9) * taste, panel(hit.zy, vec2(0.3 + 0.3 * taste.z, 0.55), vec2(0.14, 0.12)));
  }
  colour *= 1.5 - 1.15 * distance(hit, vec3(0.5, 0.85, 0.4));

  // A sofa or a desk, and a lamp or a plant, stand partway in.
  vec2 midway = onPane + view.xy * (0.42 / view.z);
  float furniture = max(
    panel(midway, vec2(0.3 + 0.4 * taste.z, 0.2), vec2(0.24, 0.2)),
    max(panel(midway, vec2(0.8 - 0.6 * taste.z, 0.25), vec2(0.012, 0.25)), ramp(0.075, 0.065, distance(midway, vec2(0.8 - 0.6 * taste.z, 0.52)))));
  return mix(colour, 0.07 + 0.12 * taste.zxy, furniture);
}
#endif
