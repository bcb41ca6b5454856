package shadeverse.view.map;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.sim.city.Plot;

/** The part of the map in view. It keeps the sheet on the screen, and zooms out until all of it shows. */
public final class Viewport {
    private static final float CLOSEST = 5;

    /** The share of the screen that the whole sheet takes. The rest lets its top come out from under the heading. */
    private static final float MARGIN = 0.8f;

    /** The point in the middle. */
    public float x;

    public float z;

    /** Pixels to the metre. */
    public float scale = 1;

    public float width = 1;
    public float height = 1;

    public void resize(float newWidth, float newHeight) {
        width = newWidth;
        height = newHeight;
        zoom(1, width / 2, height / 2);
    }

    /** Moves the view by pixels. */
    public void pan(float right, float down) {
        centreOn(x + right / scale, z + down / scale);
    }

    /** As nearly as the sheet's edges allow. */
    public void centreOn(float worldX, float worldZ) {
        Plot sheet = Atlas.SHEET;
        float spareX = Math.max(0, sheet.width() - MARGIN * width / scale) / 2;
        float spareZ = Math.max(0, sheet.depth() - MARGIN * height / scale) / 2;
        x = MathUtils.clamp(worldX, sheet.centreX() - spareX, sheet.centreX() + spareX);
        z = MathUtils.clamp(worldZ, sheet.centreZ() - spareZ, sheet.centreZ() + spareZ);
    }

    /** The point under the given pixel stays there. */
    public void zoom(float factor, float pixelX, float pixelY) {
        float fixedX = worldX(pixelX);
        float fixedZ = worldZ(pixelY);
        float whole = MARGIN * Math.min(width / Atlas.SHEET.width(), height / Atlas.SHEET.depth());
        scale = MathUtils.clamp(scale * factor, whole, CLOSEST);
        pan(pixelX(fixedX) - pixelX, pixelY(fixedZ) - pixelY);
    }

    public float pixelX(float worldX) {
        return width / 2 + (worldX - x) * scale;
    }

    public float pixelY(float worldZ) {
        return height / 2 + (worldZ - z) * scale;
    }

    public float worldX(float pixelX) {
        return x + (pixelX - width / 2) / scale;
    }

    public float worldZ(float pixelY) {
        return z + (pixelY - height / 2) / scale;
    }
}
