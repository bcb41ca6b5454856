package shadeverse.e2e.water;

import com.google.gson.Gson;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Program;
import shadeverse.gfx.ProgramSource;
import shadeverse.host.simulate.BaseGame;
import shadeverse.tools.browser.Tab;
import shadeverse.view.Quality;
import shadeverse.view.Shaders;

/** Evaluates an expression of the game's own GLSL on the browser's GPU, once for each of a list of vertices. */
record ShaderProbe(Tab tab) {
    private static final String RUN = """
        json => {
          const [vertex, inputs] = JSON.parse(json);
          const gl = document.createElement('canvas').getContext('webgl2');
          const program = gl.createProgram();
          for (const [stage, text] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, '#version 300 es\\nvoid main() {}']]) {
            const shader = gl.createShader(stage);
            gl.shaderSource(shader, text);
            gl.compileShader(shader);
            if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
            gl.attachShader(program, shader);
          }
          gl.transformFeedbackVaryings(program, ['answer'], gl.SEPARATE_ATTRIBS);
          gl.linkProgram(program);
          gl.useProgram(program);
          const answers = new Float32Array(inputs.length);
          const fill = (target, data) => {
            const buffer = gl.createBuffer();
            gl.bindBuffer(target, buffer);
            gl.bufferData(target, data, gl.STREAM_READ);
            return buffer;
          };
          gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, fill(gl.UNIFORM_BUFFER, new Float32Array(1024)));
          gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, fill(gl.TRANSFORM_FEEDBACK_BUFFER, answers));
          fill(gl.ARRAY_BUFFER, new Float32Array(inputs.flat()));
          gl.enableVertexAttribArray(0);
          gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);
          gl.enable(gl.RASTERIZER_DISCARD);
          gl.beginTransformFeedback(gl.POINTS);
          gl.drawArrays(gl.POINTS, 0, inputs.length);
          gl.endTransformFeedback();
          gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, answers);
          if (gl.getError()) throw new Error('the probe could not draw');
          return JSON.stringify([...answers]);
        }""";

    /**
     * The expression is a float, and may use all of {@code water-mesh.glsl}. Its vertex is {@code given}, whose last
     * number is also the time. The eye is three metres east of the first two.
     */
    float[] evaluate(String expression, List<float[]> vertices) {
        String probe = """
            #include "frame.glsl"
            vec4 given;
            #define eyeAndSeconds vec4(given.x + 3.0, 0.0, given.y, given.w)
            #include "water-mesh.glsl"
            out float answer;
            void main() {
              given = placeBedAndOpenness;
              answer = %s;
            }""".formatted(expression);
        List<ProgramSource> asked = new ArrayList<>();
        Gpu listener = (Gpu) Proxy.newProxyInstance(
                Gpu.class.getClassLoader(), new Class<?>[] {Gpu.class}, (gpu, method, arguments) -> {
                    asked.add((ProgramSource) arguments[0]);
                    return new Program() {};
                });
        new Shaders(listener, path -> path.endsWith("/probe.glsl") ? probe : BaseGame.resource(path), Quality.AUTO)
                .program("probe", List.of(), List.of());
        Gson gson = new Gson();
        return gson.fromJson(
                (String) tab.page()
                        .evaluate(RUN, gson.toJson(List.of(asked.get(0).vertex(), vertices))),
                float[].class);
    }
}
