package shadeverse.web.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/**
 * Leaves each texture on a unit of its own and points samplers at it, so that a steady frame binds none. With more
 * textures than units, the one that was used longest ago gives way.
 */
final class TextureUnits {
    /** What WebGL2 guarantees for both stages together. */
    private static final int UNITS = 32;

    private final WebGL2RenderingContext gl;
    private final @Nullable GlTexture[] residents = new GlTexture[UNITS];
    private final double[] lastUse = new double[UNITS];
    private double uses;

    TextureUnits(WebGL2RenderingContext gl) {
        this.gl = gl;
    }

    int unitOf(GlTexture texture) {
        if (!texture.equals(residents[texture.unit])) {
            for (int unit = 0; unit < UNITS; unit++) {
                texture.unit = lastUse[unit] < lastUse[texture.unit] ? unit : texture.unit;
            }
            residents[texture.unit] = texture;
            gl.activeTexture(TEXTURE0 + texture.unit);
            gl.bindTexture(texture.binding, texture.handle);
        }
        lastUse[texture.unit] = ++uses;
        return texture.unit;
    }

    /** Makes this the texture that GL's texture calls change. */
    void select(GlTexture texture) {
        gl.activeTexture(TEXTURE0 + unitOf(texture));
    }
}
