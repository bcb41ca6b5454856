package shadeverse.gfx;

import java.util.List;

/** Complete GLSL for both stages. Uniform blocks and samplers take the slot of their position in these lists. */
public record ProgramSource(String name, String vertex, String fragment, List<String> blocks, List<String> samplers) {}
