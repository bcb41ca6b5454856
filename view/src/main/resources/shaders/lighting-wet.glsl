// The lighting under rain cloud. It is a program of its own so that clear weather pays nothing for it.
#define WET
#include "lighting.glsl"
