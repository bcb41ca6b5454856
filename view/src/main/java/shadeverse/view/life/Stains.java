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
public final class Stains {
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
            contact(spot, 0.66f * kind.length, 0.78f * kind.width, shade * (car ? 1 : 0.55f));
            sunShadow(spot, kind.length, kind.width, kind.height, shade, light);
        }
        float beam = light.night * Math.min(1, 3 * (1 - metres / BEAM_REACH));
        if (car && beam > 0) {
            add(spot, (kind.length + BEAM_LENGTH) / 2 - 0.5f, spot.forwardX, spot.forwardZ, BEAM_LENGTH / 2, 2.6f);
            mark(0, 0, beam);
        }
    }

    /** Darkens the ground right under something, whatever the light. */
    public void contact(Spot spot, float halfLength, float halfWidth, float shade) {
        add(spot, 0, spot.forwardX, spot.forwardZ, halfLength, halfWidth);
        mark(shade, 0, 0);
    }

    /** Lays down the shadow that a standing thing of this size casts by day. */
    public void sunShadow(Spot spot, float length, float width, float height, float shade, Daylight light) {
        if (light.night < 1) {
            Vector3 key = light.keyDirection;
            float level = (float) Math.sqrt(key.x * key.x + key.z * key.z);
            float half = height * Math.min(LONGEST_SHADOW, level / key.y) / 2;
            float along = Math.abs(spot.forwardX * key.x + spot.forwardZ * key.z) / level;
            float halfLength = half + (length * along + width * (1 - along)) / 2;
            add(spot, half, -key.x / level, -key.z / level, halfLength, 0.6f * (width * along + length * (1 - along)));
            mark(0, shade * (1 - light.night), 0);
        }
    }

    /** Ends an oval, or drops it if there would be no room for the next. */
    private void mark(float contact, float sun, float beam) {
        words.add(contact, sun, beam, 0);
        words.truncate((MOST - 1) * WORDS);
    }

    /** Marks the ground this far below a hero's feet, more faintly the higher they are. */
    void underHero(Vector3 feet, float height, Vector3 eye, Daylight light) {
        underfoot.put(feet.x, feet.y - height, feet.z);
        underfoot.face(1, 0);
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

    public void upload() {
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
