package shadeverse.view.life;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.sim.life.RoamerKind;
import shadeverse.sim.life.Spot;
import shadeverse.view.Shaders;
import shadeverse.view.sky.Daylight;

/** Soft marks on the ground, made before it is lit: shadows under walkers and cars, and the pools of headlamps. */
final class Stains {
    static final int MOST = 320;

    private static final int WORDS = 12;
    private static final float LIFT = 0.04f;
    private static final float SHADOW_REACH = 60;
    private static final float BEAM_REACH = 200;
    private static final float BEAM_LENGTH = 13;

    /** A shadow is no longer than this many times its caster's height. */
    private static final float LONGEST_SHADOW = 3.5f;

    private static final float HIGHEST_CASTER = 3;

    private final Spot underfoot = new Spot();
    private final Gpu gpu;
    private final GpuBuffer block;
    private final FloatArray words = new FloatArray(MOST * WORDS);

    Stains(Gpu gpu) {
        this.gpu = gpu;
        block = gpu.buffer(GpuBuffer.Kind.UNIFORMS, MOST * WORDS);
    }

    void clear() {
        words.clear();
    }

    /** Marks the ground under something that stands on it, this far from the eye. */
    void under(RoamerKind kind, Spot spot, float metres, Daylight light) {
        boolean car = kind != RoamerKind.WALKER;
        float shade = Math.min(1, 3 * (1 - metres / (car ? 2 * SHADOW_REACH : SHADOW_REACH)));
        if (shade > 0) {
            add(spot, 0, spot.forwardX, spot.forwardZ, 0.66f * kind.length, 0.78f * kind.width);
            words.add(shade * (car ? 1 : 0.55f), 0, 0, 0);
            Vector3 key = light.keyDirection;
            float level = (float) Math.sqrt(key.x * key.x + key.z * key.z);
            float half = kind.height * Math.min(LONGEST_SHADOW, level / key.y) / 2;
            float along = Math.abs(spot.forwardX * key.x + spot.forwardZ * key.z) / level;
            float length = half + (kind.length * along + kind.width * (1 - along)) / 2;
            float width = 0.6f * (kind.width * along + kind.length * (1 - along));
            if (light.night < 1) {
                add(spot, half, -key.x / level, -key.z / level, length, width);
                words.add(0, shade * (1 - light.night), 0, 0);
            }
        }
        float beam = light.night * Math.min(1, 3 * (1 - metres / BEAM_REACH));
        if (car && beam > 0) {
            add(spot, (kind.length + BEAM_LENGTH) / 2 - 0.5f, spot.forwardX, spot.forwardZ, BEAM_LENGTH / 2, 2.6f);
            words.add(0, 0, beam, 0);
        }
        words.truncate((MOST - 3) * WORDS);
    }

    /** Marks the ground this far below a hero's feet, more faintly the higher they are. */
    void underHero(Vector3 feet, float height, Vector3 eye, Daylight light) {
        underfoot.x = feet.x;
        underfoot.y = feet.y - height;
        underfoot.z = feet.z;
        underfoot.forwardX = 1;
        underfoot.forwardZ = 0;
        float faded = SHADOW_REACH * (2 + height / HIGHEST_CASTER) / 3;
        under(RoamerKind.WALKER, underfoot, Math.max(feet.dst(eye), faded), light);
    }

    /** An oval this far from the spot along a direction, and on the spot's own slope. */
    private void add(Spot spot, float shift, float alongX, float alongZ, float halfLength, float halfWidth) {
        words.add(spot.x, spot.y + LIFT, spot.z, shift / halfLength);
        float slope = spot.pitch * (alongX * spot.forwardX + alongZ * spot.forwardZ);
        // A braking car dips on a level road, so a slight slope is no slope.
        float rise = Math.abs(slope) < 0.03f ? Math.max(slope, 0) : slope;
        words.add(alongX * halfLength, rise * halfLength, alongZ * halfLength, halfWidth / halfLength);
    }

    void upload() {
        if (any()) {
            block.write(0, words.items, words.size);
        }
    }

    boolean any() {
        return words.size > 0;
    }

    void draw() {
        gpu.bind(Shaders.OWN_SLOT, block);
        gpu.drawGenerated(6 * Math.max(1, words.size / WORDS));
    }
}
