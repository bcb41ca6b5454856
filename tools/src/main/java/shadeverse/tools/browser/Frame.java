package shadeverse.tools.browser;

/**
 * The cost of one drawn frame.
 *
 * @param links shader programs linked
 * @param scriptMs the main thread's work
 * @param totalMs that, and the wait for the renderer
 * @param allocatedBytes growth of the heap that JavaScript and WasmGC share; negative if the collector ran
 */
public record Frame(int draws, int triangles, int links, double scriptMs, double totalMs, long allocatedBytes) {}
