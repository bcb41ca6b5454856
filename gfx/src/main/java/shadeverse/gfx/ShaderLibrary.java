package shadeverse.gfx;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Assembles programs from {@code shaders/NAME.glsl}. One file holds both stages, under {@code #ifdef VERTEX} and
 * {@code #ifdef FRAGMENT}, and declares what passes between them once, as {@code VARYING}. A line
 * {@code #include "other.glsl"} brings a file in the first time it is named.
 */
public final class ShaderLibrary {
    private static final String INCLUDE = "#include \"";

    // A phone's mediump is 16 bits and its samplers default to lowp, which would wreck positions and depth.
    private static final String PREAMBLE = """
            #version 300 es
            precision highp float;
            precision highp int;
            precision highp sampler2D;
            precision highp sampler2DShadow;
            precision mediump sampler2DArray;
            """;

    private final UnaryOperator<String> resources;
    private final String constants;

    /** {@code constants} is GLSL put before every program, so that a number shared with Java is written once. */
    public ShaderLibrary(UnaryOperator<String> resources, String constants) {
        this.resources = resources;
        this.constants = constants;
    }

    public ProgramSource load(String name, List<String> blocks, List<String> samplers) {
        StringBuilder body = new StringBuilder(constants);
        expand(name + ".glsl", body, new ArrayList<>());
        return new ProgramSource(
                name,
                PREAMBLE + "#define VERTEX\n#define VARYING out\n" + body,
                PREAMBLE + "#define FRAGMENT\n#define VARYING in\n" + body,
                blocks,
                samplers);
    }

    private void expand(String file, StringBuilder into, List<String> included) {
        if (included.contains(file)) {
            return;
        }
        included.add(file);
        String text = resources.apply("shaders/" + file);
        int from = 0;
        for (int at = text.indexOf(INCLUDE); at >= 0; at = text.indexOf(INCLUDE, from)) {
            int nameEnd = text.indexOf('"', at + INCLUDE.length());
            into.append(text, from, at);
            expand(text.substring(at + INCLUDE.length(), nameEnd), into, included);
            from = nameEnd + 1;
        }
        into.append(text, from, text.length());
    }
}
