/** A small WasmGC program that only the tests load, so that the shipped game needs no hook for them. */
@NullMarked
package shadeverse.e2e;

import org.jspecify.annotations.NullMarked;
