// Leaves and railings. They have a program of their own because a discard costs a phone its early depth test.
#define CUT_OUT
#include "surface.glsl"
