package shadeverse.gfx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShaderLibraryTest {
    private final ProgramSource source = new ShaderLibrary(
                    Map.of(
                            "shaders/main.glsl", "#include \"a.glsl\"\r\n#include \"b.glsl\"\r\nmain",
                            "shaders/a.glsl", "#include \"shared.glsl\"\nfirst",
                            "shaders/b.glsl", "#include \"shared.glsl\"\n#include \"main.glsl\"\nsecond",
                            "shaders/shared.glsl", "common")::get,
                    "constants\n")
            .load("main", List.of(), List.of());

    @Test
    void aFileIsIncludedOnceHoweverOftenItIsNamed() {
        assertThat(source.vertex()).endsWith("constants\ncommon\nfirst\r\n\n\nsecond\r\nmain");
    }

    @Test
    void bothStagesGetFullPrecisionForPositionsAndDepth() {
        assertThat(List.of(source.vertex(), source.fragment()))
                .allSatisfy(stage -> assertThat(stage)
                        .startsWith("#version 300 es\n")
                        .contains("precision highp float;", "precision highp sampler2D;"));
        assertThat(source.vertex()).contains("#define VERTEX", "#define VARYING out");
        assertThat(source.fragment()).contains("#define FRAGMENT", "#define VARYING in");
    }
}
