// The lighting below the horizon, while the ground is wet. It is a program of its own so that clear weather pays nothing for it.
#define WET
#include "lighting.glsl"
