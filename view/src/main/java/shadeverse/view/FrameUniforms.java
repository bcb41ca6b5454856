package shadeverse.view;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.sim.realm.Waves;
import shadeverse.view.camera.Camera;
import shadeverse.view.post.Targets;
import shadeverse.view.shadow.SunShadows;
import shadeverse.view.sky.Daylight;

/** Writes the Frame block of frame.glsl, in one upload. */
final class FrameUniforms {
    /** A float holds this many seconds to a ten-thousandth, however long the page has been open. */
    static final float WRAP_SECONDS = Waves.PERIOD_SECONDS;

    private static final int WORDS = 16 + 2 * 12 + 20 * 4;
    private static final Vector3 NOWHERE = new Vector3(0, -1000, 0);

    private final Gpu gpu;
    private final GpuBuffer buffer;
    private final FloatArray words = new FloatArray(WORDS);

    FrameUniforms(Gpu gpu) {
        this.gpu = gpu;
        buffer = gpu.buffer(GpuBuffer.Kind.UNIFORMS, WORDS);
    }

    void write(Shot shot, Daylight light, SunShadows shadows, Targets targets, Vector3 eyeVelocity) {
        Camera camera = shot.camera;
        words.clear();
        put(camera.viewProjection);
        putRows(shadows.toOldMap());
        putRows(shadows.toNewMap());
        put(camera.eye, (float) (shot.worldSeconds % WRAP_SECONDS));
        put(camera.right, camera.halfWidth);
        put(camera.up, camera.halfHeight);
        put(camera.forward, shot.quality.reach);
        put(light.keyDirection, shadows.fade());
        put(light.sunDirection, shot.heroes.isEmpty() ? 0 : shot.heroes.get(0).stature());
        put(light.key, light.litShare);
        put(light.shade, light.hazeDensity);
        put(light.bounce, light.night);
        put(light.zenith, 0);
        put(light.midSky, 0);
        put(light.sunwardHorizon, 0);
        put(light.leewardHorizon, 0);
        put(light.halo, 0);
        words.add(shot.weather.overcast, shot.weather.rain, shot.weather.storm, shot.weather.wetness);
        words.add(
                light.aurora, light.rainbow, shot.lightning.bolt, shot.lightning.heading * MathUtils.degreesToRadians);
        put(eyeVelocity, shot.quality == Quality.HIGH ? 1 : 0);
        put(shot.heroes.isEmpty() ? NOWHERE : shot.heroes.get(0).underfoot(), shot.weather.overcast);
        words.add(targets.width, targets.height, 1f / targets.allocatedWidth, 1f / targets.allocatedHeight);
        words.add(targets.screenWidth, targets.screenHeight, 1f / targets.screenWidth, 1f / targets.screenHeight);
        buffer.write(0, words.items, words.size);
        gpu.bind(Shaders.FRAME_SLOT, buffer);
    }

    private void put(Matrix4 matrix) {
        words.addAll(matrix.val, 0, matrix.val.length);
    }

    private void putRows(Matrix4 affine) {
        for (int row = 0; row < 3; row++) {
            words.add(affine.val[row], affine.val[row + 4], affine.val[row + 8], affine.val[row + 12]);
        }
    }

    private void put(Vector3 vector, float fourth) {
        words.add(vector.x, vector.y, vector.z, fourth);
    }
}
