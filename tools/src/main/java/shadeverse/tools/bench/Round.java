package shadeverse.tools.bench;

/** One load of one page: its measured frames, the shaders it linked in play, and its sizes. */
record Round(Sample sample, int links, long downloadedBytes, long heapBytes) {}
