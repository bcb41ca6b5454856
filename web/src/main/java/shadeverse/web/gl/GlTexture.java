package shadeverse.web.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.COMPARE_REF_TO_TEXTURE;
import static org.teavm.jso.webgl.WebGL2RenderingContext.DEPTH_COMPONENT24;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_2D_ARRAY;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_COMPARE_MODE;
import static org.teavm.jso.webgl.WebGLRenderingContext.CLAMP_TO_EDGE;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_COMPONENT16;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINEAR;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINEAR_MIPMAP_NEAREST;
import static org.teavm.jso.webgl.WebGLRenderingContext.NEAREST;
import static org.teavm.jso.webgl.WebGLRenderingContext.REPEAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.RGBA;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MAG_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MIN_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_S;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_T;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;

import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLTexture;
import shadeverse.gfx.Texture;

final class GlTexture implements Texture {
    private static final int RGBA8 = 0x8058;
    private static final int MAX_ANISOTROPY = 0x84FE;
    private static final int SLANTED_SAMPLES = 4;
    private static final int MOST_SAMPLES = 16;

    final WebGLTexture handle;
    final int binding;

    /** Where {@link TextureUnits} last put it. */
    int unit;

    private final TextureUnits units;
    private final WebGL2RenderingContext gl;
    private final Staging staging;
    private final int width;
    private final int height;

    GlTexture(
            WebGL2RenderingContext gl,
            Staging staging,
            TextureUnits units,
            Kind kind,
            int width,
            int height,
            int layers,
            boolean anisotropic) {
        this.gl = gl;
        this.staging = staging;
        this.units = units;
        this.width = width;
        this.height = height;
        binding = kind == Kind.TILES || kind == Kind.SHARP_TILES ? TEXTURE_2D_ARRAY : TEXTURE_2D;
        handle = gl.createTexture();
        units.select(this);
        int levels = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
        switch (kind) {
            case PICTURE -> {
                gl.texStorage2D(binding, 1, RGBA8, width, height);
                sample(LINEAR, LINEAR, CLAMP_TO_EDGE);
            }
            case PATTERN -> {
                gl.texStorage2D(binding, levels, RGBA8, width, height);
                sample(LINEAR_MIPMAP_NEAREST, LINEAR, REPEAT);
            }
            case TILES, SHARP_TILES -> {
                gl.texStorage3D(binding, levels, RGBA8, width, height, layers);
                sample(LINEAR_MIPMAP_NEAREST, LINEAR, REPEAT);
                if (anisotropic) {
                    gl.texParameteri(binding, MAX_ANISOTROPY, kind == Kind.TILES ? SLANTED_SAMPLES : MOST_SAMPLES);
                }
            }
            case DEPTH -> {
                gl.texStorage2D(binding, 1, DEPTH_COMPONENT24, width, height);
                sample(NEAREST, NEAREST, CLAMP_TO_EDGE);
            }
            case SHADOW -> {
                gl.texStorage2D(binding, 1, DEPTH_COMPONENT16, width, height);
                sample(LINEAR, LINEAR, CLAMP_TO_EDGE);
                gl.texParameteri(binding, TEXTURE_COMPARE_MODE, COMPARE_REF_TO_TEXTURE);
            }
        }
    }

    private void sample(int minify, int magnify, int wrap) {
        gl.texParameteri(binding, TEXTURE_MIN_FILTER, minify);
        gl.texParameteri(binding, TEXTURE_MAG_FILTER, magnify);
        gl.texParameteri(binding, TEXTURE_WRAP_S, wrap);
        gl.texParameteri(binding, TEXTURE_WRAP_T, wrap);
    }

    @Override
    public void write(int layer, int[] pixels) {
        units.select(this);
        int rowsAtOnce = Staging.WORDS / width;
        for (int row = 0; row < height; row += rowsAtOnce) {
            int rows = Math.min(rowsAtOnce, height - row);
            Uint8Array bytes = staging.holding(pixels, row * width, rows * width);
            if (binding == TEXTURE_2D_ARRAY) {
                gl.texSubImage3D(binding, 0, 0, row, layer, width, rows, 1, RGBA, UNSIGNED_BYTE, bytes);
            } else {
                gl.texSubImage2D(binding, 0, 0, row, width, rows, RGBA, UNSIGNED_BYTE, bytes);
            }
        }
    }

    @Override
    public void buildMipmaps() {
        units.select(this);
        gl.generateMipmap(binding);
    }

    void release() {
        gl.deleteTexture(handle);
    }
}
